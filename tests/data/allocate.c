/* A stand-in for a compiler: allocate MEGABYTES SECONDS OUTPUT grows steadily while mostly asleep, then writes OUTPUT.
   Eight of these on two cores behave like eight compilers on eight. If the variable GATE names a file, it keeps its
   memory until that exists. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

int main(int argc, char** argv)
{
    if (argc != 4)
        return 2;
    const long megabytes = strtol(argv[1], NULL, 10);
    const int steps = 1 + (int)(strtod(argv[2], NULL) * 50);
    long taken = 0;
    for (int step = 1; step <= steps; ++step) {
        /* Each step keeps its own time, so that time spent stopped is not made up for. */
        struct timespec due;
        clock_gettime(CLOCK_MONOTONIC, &due);
        due.tv_nsec += 20000000;
        due.tv_sec += due.tv_nsec / 1000000000;
        due.tv_nsec %= 1000000000;
        const long more = megabytes * step / steps - taken;
        const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE;
        if (more > 0 && mmap(NULL, (size_t)more << 20, PROT_READ | PROT_WRITE, flags, -1, 0) == MAP_FAILED)
            return 1;
        taken += more;
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL);
    }
    const char* gate = getenv("GATE");
    while (gate != NULL && access(gate, F_OK) != 0)
        usleep(20000);
    FILE* output = fopen(argv[3], "w");
    return output == NULL || fclose(output) != 0;
}
