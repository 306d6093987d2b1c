// Timed to tell how quick a compiler is on this machine. It includes nothing, so that no library's version counts, and
// like a kernel it has nested expression templates instantiated and optimized for several types.

template<typename T>
struct Values
{
    const T* data;
    T at(long index) const { return data[index]; }
};

template<typename T, typename Inner, int Step>
struct Shifted
{
    Inner inner;
    Values<T> other;
    T at(long index) const { return inner.at(index) * T(Step) + other.at(index + Step); }
};

template<typename T, typename Expression>
void assign(T* result, const Expression& expression, long count)
{
    for (long index = 0; index < count; ++index)
        result[index] = expression.at(index);
}

template<typename T, typename Expression, int Depth>
struct Kernel
{
    using Deeper = Shifted<T, Expression, Depth>;

    static void run(T* result, const Expression& expression, const T* input, long count)
    {
        assign(result, expression, count);
        Kernel<T, Deeper, Depth - 1>::run(result, Deeper{expression, {input}}, input, count);
    }
};

template<typename T, typename Expression>
struct Kernel<T, Expression, 0>
{
    static void run(T*, const Expression&, const T*, long) {}
};

template struct Kernel<float, Values<float>, 24>;
template struct Kernel<double, Values<double>, 24>;
template struct Kernel<int, Values<int>, 24>;
template struct Kernel<long, Values<long>, 24>;
