<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Builds TensorFlow from source. tfwizard-cli does the same without a window.</source>
        <translation>Baut TensorFlow aus dem Quellcode. tfwizard-cli tut dasselbe ohne Fenster.</translation>
    </message>
    <message>
        <source>A checkout, profile, log or wheel to open.</source>
        <translation>Checkout, Profil, Log oder Wheel zum Öffnen.</translation>
    </message>
</context>
<context>
    <name>tables</name>
    <message>
        <source>Checkout</source>
        <translation>Checkout</translation>
    </message>
    <message>
        <source>The folder that holds the source.</source>
        <translation>Der Ordner mit dem Quellcode.</translation>
    </message>
    <message>
        <source>Practice project</source>
        <translation>Übungsprojekt</translation>
    </message>
    <message>
        <source>Build the small built-in project instead of a checkout.</source>
        <translation>Das kleine mitgelieferte Projekt statt eines Checkouts bauen.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Unified diffs, applied all or none before the build.</source>
        <translation>Unified Diffs, die vor dem Build alle oder gar nicht angewendet werden.</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>What an unset option means.</source>
        <translation>Was für eine nicht gesetzte Option gilt.</translation>
    </message>
    <message>
        <source>The best choice for this machine</source>
        <translation>Die beste Wahl für diesen Rechner</translation>
    </message>
    <message>
        <source>What ./configure would answer</source>
        <translation>Was ./configure antworten würde</translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation>Interpreter</translation>
    </message>
    <message>
        <source>Library path</source>
        <translation>Bibliothekspfad</translation>
    </message>
    <message>
        <source>Where that Python keeps its packages.</source>
        <translation>Wo dieses Python seine Pakete ablegt.</translation>
    </message>
    <message>
        <source>PYTHONPATH</source>
        <translation>PYTHONPATH</translation>
    </message>
    <message>
        <source>Further package folders, separated by colons.</source>
        <translation>Weitere Paketordner, durch Doppelpunkte getrennt.</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Nur CPU</translation>
    </message>
    <message>
        <source>NVIDIA GPU (CUDA)</source>
        <translation>NVIDIA-GPU (CUDA)</translation>
    </message>
    <message>
        <source>AMD GPU (ROCm)</source>
        <translation>AMD-GPU (ROCm)</translation>
    </message>
    <message>
        <source>OpenCL (SYCL)</source>
        <translation>OpenCL (SYCL)</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA-Toolkit</translation>
    </message>
    <message>
        <source>The folder above bin/nvcc.</source>
        <translation>Der Ordner über bin/nvcc.</translation>
    </message>
    <message>
        <source>cuDNN</source>
        <translation>cuDNN</translation>
    </message>
    <message>
        <source>The folder above cuDNN&apos;s include and lib.</source>
        <translation>Der Ordner über include und lib von cuDNN.</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>Optimize graphs for inference with NVIDIA&apos;s TensorRT.</source>
        <translation>Graphen mit NVIDIAs TensorRT für die Inferenz optimieren.</translation>
    </message>
    <message>
        <source>TensorRT folder</source>
        <translation>TensorRT-Ordner</translation>
    </message>
    <message>
        <source>The folder above TensorRT&apos;s include and lib.</source>
        <translation>Der Ordner über include und lib von TensorRT.</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>An installed NCCL. Without one, Bazel fetches and builds its own.</source>
        <translation>Ein installiertes NCCL. Andernfalls lädt und baut Bazel ein eigenes.</translation>
    </message>
    <message>
        <source>NCCL headers</source>
        <translation>NCCL-Header</translation>
    </message>
    <message>
        <source>The folder of nccl.h, if it is elsewhere.</source>
        <translation>Der Ordner von nccl.h, falls die Datei woanders liegt.</translation>
    </message>
    <message>
        <source>CUDA version</source>
        <translation>CUDA-Version</translation>
    </message>
    <message>
        <source>The version that Bazel looks for.</source>
        <translation>Die Version, nach der Bazel sucht.</translation>
    </message>
    <message>
        <source>cuBLAS version</source>
        <translation>cuBLAS-Version</translation>
    </message>
    <message>
        <source>Needed only when several are installed.</source>
        <translation>Nur nötig, wenn mehrere installiert sind.</translation>
    </message>
    <message>
        <source>cuDNN version</source>
        <translation>cuDNN-Version</translation>
    </message>
    <message>
        <source>TensorRT version</source>
        <translation>TensorRT-Version</translation>
    </message>
    <message>
        <source>NCCL version</source>
        <translation>NCCL-Version</translation>
    </message>
    <message>
        <source>The version of the installed NCCL to use.</source>
        <translation>Welche Version des installierten NCCL verwendet wird.</translation>
    </message>
    <message>
        <source>Search folders</source>
        <translation>Suchordner</translation>
    </message>
    <message>
        <source>Every folder that holds a part of CUDA, separated by commas.</source>
        <translation>Alle Ordner, die einen Teil von CUDA enthalten, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Ready-made CUDA repository</source>
        <translation>Fertiges CUDA-Repository</translation>
    </message>
    <message>
        <source>For remote builds: skips the search for CUDA.</source>
        <translation>Für Remote-Builds: überspringt die Suche nach CUDA.</translation>
    </message>
    <message>
        <source>Bazel downloads this toolkit. None need be installed.</source>
        <translation>Bazel lädt dieses Toolkit herunter. Es muss keines installiert sein.</translation>
    </message>
    <message>
        <source>Bazel downloads this cuDNN.</source>
        <translation>Bazel lädt dieses cuDNN herunter.</translation>
    </message>
    <message>
        <source>Local CUDA</source>
        <translation>Lokales CUDA</translation>
    </message>
    <message>
        <source>Use this CUDA instead of a download. It must have include and lib, not lib64.</source>
        <translation>Dieses CUDA statt eines Downloads verwenden. Es muss include und lib enthalten, nicht lib64.</translation>
    </message>
    <message>
        <source>Local cuDNN</source>
        <translation>Lokales cuDNN</translation>
    </message>
    <message>
        <source>Use this cuDNN instead of a download. It must have include and lib, not lib64.</source>
        <translation>Dieses cuDNN statt eines Downloads verwenden. Es muss include und lib enthalten, nicht lib64.</translation>
    </message>
    <message>
        <source>Local NCCL</source>
        <translation>Lokales NCCL</translation>
    </message>
    <message>
        <source>Use this NCCL instead of a download. It must have include and lib, not lib64.</source>
        <translation>Dieses NCCL statt eines Downloads verwenden. Es muss include und lib enthalten, nicht lib64.</translation>
    </message>
    <message>
        <source>ROCm</source>
        <translation>ROCm</translation>
    </message>
    <message>
        <source>The folder above bin/hipcc.</source>
        <translation>Der Ordner über bin/hipcc.</translation>
    </message>
    <message>
        <source>HIP platform</source>
        <translation>HIP-Plattform</translation>
    </message>
    <message>
        <source>Usually amd.</source>
        <translation>Meist amd.</translation>
    </message>
    <message>
        <source>LD_LIBRARY_PATH</source>
        <translation>LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Where the build&apos;s own tools find the GPU libraries.</source>
        <translation>Wo die Werkzeuge des Builds die GPU-Bibliotheken finden.</translation>
    </message>
    <message>
        <source>Host C++ compiler</source>
        <translation>Host-C++-Compiler</translation>
    </message>
    <message>
        <source>Compiles the C++ around the SYCL kernels.</source>
        <translation>Kompiliert den C++-Code um die SYCL-Kernel.</translation>
    </message>
    <message>
        <source>Host C compiler</source>
        <translation>Host-C-Compiler</translation>
    </message>
    <message>
        <source>Compiles the C around the SYCL kernels.</source>
        <translation>Kompiliert den C-Code um die SYCL-Kernel.</translation>
    </message>
    <message>
        <source>ComputeCpp</source>
        <translation>ComputeCpp</translation>
    </message>
    <message>
        <source>Use Codeplay&apos;s ComputeCpp rather than triSYCL.</source>
        <translation>Codeplays ComputeCpp statt triSYCL verwenden.</translation>
    </message>
    <message>
        <source>ComputeCpp folder</source>
        <translation>ComputeCpp-Ordner</translation>
    </message>
    <message>
        <source>It holds lib/libComputeCpp.so.</source>
        <translation>Er enthält lib/libComputeCpp.so.</translation>
    </message>
    <message>
        <source>triSYCL headers</source>
        <translation>triSYCL-Header</translation>
    </message>
    <message>
        <source>The include folder of triSYCL.</source>
        <translation>Der include-Ordner von triSYCL.</translation>
    </message>
    <message>
        <source>Use the Clang that Bazel downloads</source>
        <translation>Von Bazel geladenen Clang verwenden</translation>
    </message>
    <message>
        <source>Otherwise the compiler below is used.</source>
        <translation>Andernfalls wird der Compiler unten verwendet.</translation>
    </message>
    <message>
        <source>Download a Clang</source>
        <translation>Clang herunterladen</translation>
    </message>
    <message>
        <source>Experimental; upstream&apos;s rules fetch Chromium&apos;s compiler.</source>
        <translation>Experimentell; die Upstream-Regeln laden den Compiler von Chromium.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Compiles the C++. With CUDA it is also nvcc&apos;s host compiler.</source>
        <translation>Kompiliert den C++-Code. Mit CUDA ist er auch der Host-Compiler von nvcc.</translation>
    </message>
    <message>
        <source>The compiler is Clang</source>
        <translation>Der Compiler ist Clang</translation>
    </message>
    <message>
        <source>Follows the chosen compiler; set it to have a Clang or a GCC chosen for you.</source>
        <translation>Folgt dem gewählten Compiler; legen Sie es fest, um einen Clang oder GCC auswählen zu lassen.</translation>
    </message>
    <message>
        <source>GPU code compiler</source>
        <translation>Compiler für GPU-Code</translation>
    </message>
    <message>
        <source>Which compiler turns the kernels into GPU code.</source>
        <translation>Welcher Compiler die Kernel in GPU-Code übersetzt.</translation>
    </message>
    <message>
        <source>nvcc</source>
        <translation>nvcc</translation>
    </message>
    <message>
        <source>Clang</source>
        <translation>Clang</translation>
    </message>
    <message>
        <source>Compute capabilities</source>
        <translation>Compute Capabilities</translation>
    </message>
    <message>
        <source>Machine code (sm_86) starts at once on that generation; PTX (compute_86) is compiled at start-up on any newer one.</source>
        <translation>Maschinencode (sm_86) startet auf dieser Generation sofort; PTX (compute_86) wird auf jeder neueren beim Start kompiliert.</translation>
    </message>
    <message>
        <source>GPU targets</source>
        <translation>GPU-Ziele</translation>
    </message>
    <message>
        <source>Optimize for</source>
        <translation>Optimieren für</translation>
    </message>
    <message>
        <source>This CPU</source>
        <translation>Diese CPU</translation>
    </message>
    <message>
        <source>Any x86-64 CPU (v1)</source>
        <translation>Jede x86-64-CPU (v1)</translation>
    </message>
    <message>
        <source>x86-64-v2: SSE4.2, from 2009</source>
        <translation>x86-64-v2: SSE4.2, ab 2009</translation>
    </message>
    <message>
        <source>x86-64-v3: AVX2 and FMA, from 2013</source>
        <translation>x86-64-v3: AVX2 und FMA, ab 2013</translation>
    </message>
    <message>
        <source>x86-64-v4: AVX-512</source>
        <translation>x86-64-v4: AVX-512</translation>
    </message>
    <message>
        <source>Any 64-bit ARM CPU</source>
        <translation>Jede 64-Bit-ARM-CPU</translation>
    </message>
    <message>
        <source>Another machine</source>
        <translation>Anderer Rechner</translation>
    </message>
    <message>
        <source>Single instruction sets</source>
        <translation>Einzelne Befehlssätze</translation>
    </message>
    <message>
        <source>My own flags</source>
        <translation>Eigene Flags</translation>
    </message>
    <message>
        <source>That machine&apos;s CPU</source>
        <translation>CPU des anderen Rechners</translation>
    </message>
    <message>
        <source>Paste its lscpu, /proc/cpuinfo or sysctl output, or TensorFlow&apos;s warning about unused instructions. Paste several to get what they share.</source>
        <translation>Fügen Sie seine Ausgabe von lscpu, /proc/cpuinfo oder sysctl ein oder TensorFlows Warnung vor ungenutzten Befehlen. Bei mehreren gilt, was sie gemeinsam haben.</translation>
    </message>
    <message>
        <source>Instruction sets</source>
        <translation>Befehlssätze</translation>
    </message>
    <message>
        <source>Each set brings those that it builds on.</source>
        <translation>Jeder Befehlssatz schließt die ein, auf denen er aufbaut.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>Given to the compiler for every file.</source>
        <translation>Werden dem Compiler für jede Datei übergeben.</translation>
    </message>
    <message>
        <source>Build type</source>
        <translation>Build-Typ</translation>
    </message>
    <message>
        <source>A debug build is several times larger and slower.</source>
        <translation>Ein Debug-Build ist um ein Mehrfaches größer und langsamer.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debug</translation>
    </message>
    <message>
        <source>What comes out of the build.</source>
        <translation>Was der Build erzeugt.</translation>
    </message>
    <message>
        <source>Wheel name</source>
        <translation>Wheel-Name</translation>
    </message>
    <message>
        <source>The name that pip shows. You still import the same module.</source>
        <translation>Der Name, den pip anzeigt. Sie importieren weiterhin dasselbe Modul.</translation>
    </message>
    <message>
        <source>XLA</source>
        <translation>XLA</translation>
    </message>
    <message>
        <source>The just-in-time compiler for graphs. It takes a good part of the build time.</source>
        <translation>Der Just-in-time-Compiler für Graphen. Er kostet einen guten Teil der Build-Zeit.</translation>
    </message>
    <message>
        <source>jemalloc</source>
        <translation>jemalloc</translation>
    </message>
    <message>
        <source>Use jemalloc as the memory allocator.</source>
        <translation>jemalloc als Speicherallokator verwenden.</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>The gs:// file system.</source>
        <translation>Das Dateisystem gs://.</translation>
    </message>
    <message>
        <source>Hadoop</source>
        <translation>Hadoop</translation>
    </message>
    <message>
        <source>The hdfs:// file system.</source>
        <translation>Das Dateisystem hdfs://.</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>The s3:// file system.</source>
        <translation>Das Dateisystem s3://.</translation>
    </message>
    <message>
        <source>Kafka</source>
        <translation>Kafka</translation>
    </message>
    <message>
        <source>Datasets that read from Apache Kafka.</source>
        <translation>Datasets, die aus Apache Kafka lesen.</translation>
    </message>
    <message>
        <source>GDR</source>
        <translation>GDR</translation>
    </message>
    <message>
        <source>GPU Direct RDMA transport.</source>
        <translation>Transport über GPU Direct RDMA.</translation>
    </message>
    <message>
        <source>VERBS</source>
        <translation>VERBS</translation>
    </message>
    <message>
        <source>InfiniBand verbs transport.</source>
        <translation>Transport über InfiniBand-Verbs.</translation>
    </message>
    <message>
        <source>nGraph</source>
        <translation>nGraph</translation>
    </message>
    <message>
        <source>Intel&apos;s nGraph compiler.</source>
        <translation>Intels nGraph-Compiler.</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>Send tensors between machines through MPI.</source>
        <translation>Tensoren per MPI zwischen Rechnern übertragen.</translation>
    </message>
    <message>
        <source>MPI folder</source>
        <translation>MPI-Ordner</translation>
    </message>
    <message>
        <source>It holds include/mpi.h and lib/libmpi.so.</source>
        <translation>Er enthält include/mpi.h und lib/libmpi.so.</translation>
    </message>
    <message>
        <source>Configurations</source>
        <translation>Konfigurationen</translation>
    </message>
    <message>
        <source>Ready-made groups of flags from this checkout&apos;s .bazelrc.</source>
        <translation>Fertige Gruppen von Flags aus der .bazelrc dieses Checkouts.</translation>
    </message>
    <message>
        <source>Android</source>
        <translation>Android</translation>
    </message>
    <message>
        <source>Tell Bazel where the NDK and SDK are, for Android targets.</source>
        <translation>Bazel für Android-Ziele mitteilen, wo NDK und SDK liegen.</translation>
    </message>
    <message>
        <source>Android NDK</source>
        <translation>Android-NDK</translation>
    </message>
    <message>
        <source>It holds source.properties.</source>
        <translation>Es enthält source.properties.</translation>
    </message>
    <message>
        <source>NDK API level</source>
        <translation>NDK-API-Level</translation>
    </message>
    <message>
        <source>The oldest Android that the native code runs on.</source>
        <translation>Das älteste Android, auf dem der native Code läuft.</translation>
    </message>
    <message>
        <source>Android SDK</source>
        <translation>Android-SDK</translation>
    </message>
    <message>
        <source>It holds platforms and build-tools.</source>
        <translation>Es enthält platforms und build-tools.</translation>
    </message>
    <message>
        <source>SDK API level</source>
        <translation>SDK-API-Level</translation>
    </message>
    <message>
        <source>One of the SDK&apos;s platforms.</source>
        <translation>Eine der Plattformen des SDK.</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>Build-Tools</translation>
    </message>
    <message>
        <source>One of the SDK&apos;s build-tools versions.</source>
        <translation>Eine der build-tools-Versionen des SDK.</translation>
    </message>
    <message>
        <source>iOS</source>
        <translation>iOS</translation>
    </message>
    <message>
        <source>On a Mac, make the TensorFlow Lite targets for iOS available.</source>
        <translation>Auf einem Mac die iOS-Ziele von TensorFlow Lite verfügbar machen.</translation>
    </message>
    <message>
        <source>System libraries</source>
        <translation>Systembibliotheken</translation>
    </message>
    <message>
        <source>Bundled libraries to take from the system instead, such as zlib or curl.</source>
        <translation>Mitgelieferte Bibliotheken, die stattdessen vom System kommen sollen, etwa zlib oder curl.</translation>
    </message>
    <message>
        <source>Their prefix</source>
        <translation>Deren Präfix</translation>
    </message>
    <message>
        <source>Where those system libraries are installed.</source>
        <translation>Wo diese Systembibliotheken installiert sind.</translation>
    </message>
    <message>
        <source>Their library folder</source>
        <translation>Deren Bibliotheksordner</translation>
    </message>
    <message>
        <source>If it is not lib under the prefix.</source>
        <translation>Falls es nicht lib unter dem Präfix ist.</translation>
    </message>
    <message>
        <source>Their header folder</source>
        <translation>Deren Header-Ordner</translation>
    </message>
    <message>
        <source>If it is not include under the prefix.</source>
        <translation>Falls es nicht include unter dem Präfix ist.</translation>
    </message>
    <message>
        <source>Protobuf&apos;s header folder</source>
        <translation>Protobuf-Header-Ordner</translation>
    </message>
    <message>
        <source>For a system protobuf.</source>
        <translation>Für ein protobuf des Systems.</translation>
    </message>
    <message>
        <source>Bazel targets</source>
        <translation>Bazel-Ziele</translation>
    </message>
    <message>
        <source>Extra Bazel flags</source>
        <translation>Weitere Bazel-Flags</translation>
    </message>
    <message>
        <source>Added after everything else, so they win.</source>
        <translation>Werden zuletzt angefügt und haben daher Vorrang.</translation>
    </message>
    <message>
        <source>Bazel</source>
        <translation>Bazel</translation>
    </message>
    <message>
        <source>Each release accepts only some versions.</source>
        <translation>Jedes Release akzeptiert nur bestimmte Versionen.</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>The build, Bazel included, stays under this.</source>
        <translation>Der Build bleibt samt Bazel unter diesem Wert.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>At most this many compilers run at once.</source>
        <translation>Höchstens so viele Compiler laufen gleichzeitig.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How much of the machine the build leaves to you. You can change it while building.</source>
        <translation>Wie viel vom Rechner der Build Ihnen überlässt. Lässt sich während des Builds ändern.</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Leise</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Volle Leistung</translation>
    </message>
    <message>
        <source>Output folder</source>
        <translation>Ausgabeordner</translation>
    </message>
    <message>
        <source>Where the result is saved.</source>
        <translation>Wo das Ergebnis gespeichert wird.</translation>
    </message>
    <message>
        <source>Temperature ceiling</source>
        <translation>Temperaturgrenze</translation>
    </message>
    <message>
        <source>Run fewer jobs while the CPU is above this many degrees Celsius; 0 for none.</source>
        <translation>Weniger Jobs ausführen, solange die CPU über dieser Temperatur in Grad Celsius liegt; 0 für keine Grenze.</translation>
    </message>
    <message>
        <source>Bazel&apos;s working folder</source>
        <translation>Bazels Arbeitsordner</translation>
    </message>
    <message>
        <source>Bazel&apos;s intermediate files take tens of gigabytes. By default they go under ~/.cache/bazel.</source>
        <translation>Bazels Zwischendateien belegen Dutzende Gigabyte. Standardmäßig liegen sie unter ~/.cache/bazel.</translation>
    </message>
    <message>
        <source>Disk cache</source>
        <translation>Disk-Cache</translation>
    </message>
    <message>
        <source>Compiled files kept here serve other checkouts too.</source>
        <translation>Hier abgelegte kompilierte Dateien dienen auch anderen Checkouts.</translation>
    </message>
    <message>
        <source>Download cache</source>
        <translation>Download-Cache</translation>
    </message>
    <message>
        <source>Bazel keeps its downloads here. Fill it once, and later builds need no network.</source>
        <translation>Hier bewahrt Bazel seine Downloads auf. Ist er einmal gefüllt, brauchen spätere Builds kein Netzwerk.</translation>
    </message>
    <message>
        <source>Folder of archives</source>
        <translation>Archivordner</translation>
    </message>
    <message>
        <source>Archives that you downloaded yourself; Bazel looks here first.</source>
        <translation>Archive, die Sie selbst heruntergeladen haben; Bazel sucht zuerst hier.</translation>
    </message>
    <message>
        <source>Remote cache</source>
        <translation>Remote-Cache</translation>
    </message>
    <message>
        <source>A team&apos;s cache, over HTTP or gRPC. A login belongs in ~/.netrc.</source>
        <translation>Der Cache eines Teams, über HTTP oder gRPC. Zugangsdaten gehören in ~/.netrc.</translation>
    </message>
    <message>
        <source>Remote executor</source>
        <translation>Remote-Executor</translation>
    </message>
    <message>
        <source>A gRPC service that compiles for this machine.</source>
        <translation>Ein gRPC-Dienst, der für diesen Rechner kompiliert.</translation>
    </message>
    <message>
        <source>Upload to the remote cache</source>
        <translation>In den Remote-Cache hochladen</translation>
    </message>
    <message>
        <source>Otherwise this machine only reads from it.</source>
        <translation>Andernfalls liest dieser Rechner nur daraus.</translation>
    </message>
    <message>
        <source>Disk reserve</source>
        <translation>Plattenreserve</translation>
    </message>
    <message>
        <source>The build pauses when less than this is free.</source>
        <translation>Der Build pausiert, wenn weniger frei ist.</translation>
    </message>
    <message>
        <source>Evict single actions</source>
        <translation>Einzelne Aktionen verdrängen</translation>
    </message>
    <message>
        <source>When memory runs out, end one compiler for Bazel to retry. Otherwise the whole build restarts.</source>
        <translation>Bei Speichermangel einen Compiler beenden, den Bazel dann erneut ausführt. Andernfalls startet der ganze Build neu.</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PATH</translation>
    </message>
    <message>
        <source>The build&apos;s search path. Changing it recompiles everything.</source>
        <translation>Der Suchpfad des Builds. Nach einer Änderung wird alles neu kompiliert.</translation>
    </message>
    <message>
        <source>Use oneDNN (MKL) kernels with OpenMP.</source>
        <translation>oneDNN-Kernel (MKL) mit OpenMP verwenden.</translation>
    </message>
    <message>
        <source>Use oneDNN kernels with TensorFlow&apos;s own threads.</source>
        <translation>oneDNN-Kernel mit TensorFlows eigenen Threads verwenden.</translation>
    </message>
    <message>
        <source>Use oneDNN with the Arm Compute Library.</source>
        <translation>oneDNN mit der Arm Compute Library verwenden.</translation>
    </message>
    <message>
        <source>Link almost everything into one library. Custom ops will not load.</source>
        <translation>Fast alles in eine Bibliothek linken. Eigene Ops lassen sich dann nicht laden.</translation>
    </message>
    <message>
        <source>Put kernels into shared objects of their own (experimental).</source>
        <translation>Kernel in eigene Shared Objects auslagern (experimentell).</translation>
    </message>
    <message>
        <source>Place threads and memory by NUMA node.</source>
        <translation>Threads und Speicher nach NUMA-Knoten verteilen.</translation>
    </message>
    <message>
        <source>Support for Cloud TPUs.</source>
        <translation>Unterstützung für Cloud-TPUs.</translation>
    </message>
    <message>
        <source>Build the 1.x API instead of 2.x.</source>
        <translation>Die API von 1.x statt 2.x bauen.</translation>
    </message>
    <message>
        <source>Leave out the Amazon S3 file system.</source>
        <translation>Das Amazon-S3-Dateisystem weglassen.</translation>
    </message>
    <message>
        <source>Leave out the Google Cloud file system.</source>
        <translation>Das Google-Cloud-Dateisystem weglassen.</translation>
    </message>
    <message>
        <source>Leave out the Hadoop file system.</source>
        <translation>Das Hadoop-Dateisystem weglassen.</translation>
    </message>
    <message>
        <source>Leave out Apache Ignite.</source>
        <translation>Apache Ignite weglassen.</translation>
    </message>
    <message>
        <source>Leave out Apache Kafka.</source>
        <translation>Apache Kafka weglassen.</translation>
    </message>
    <message>
        <source>Leave out NCCL, which only multi-GPU training uses.</source>
        <translation>NCCL weglassen, das nur beim Training auf mehreren GPUs gebraucht wird.</translation>
    </message>
    <message>
        <source>Show every compiler warning in the log.</source>
        <translation>Alle Compiler-Warnungen im Log zeigen.</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Java heap ran out.</source>
        <translation>Bazels eigener Java-Heap war erschöpft.</translation>
    </message>
    <message>
        <source>Raise the memory limit; for plain Bazel, pass --host_jvm_args=-Xmx4g before `build`.</source>
        <translation>Erhöhen Sie das Speicherlimit; bei direktem Bazel-Aufruf geben Sie --host_jvm_args=-Xmx4g vor `build` an.</translation>
    </message>
    <message>
        <source>The machine ran out of memory, and a compiler or Bazel was killed.</source>
        <translation>Dem Rechner ging der Speicher aus, und ein Compiler oder Bazel wurde zwangsweise beendet.</translation>
    </message>
    <message>
        <source>Run fewer jobs, or close other programs.</source>
        <translation>Verwenden Sie weniger Jobs oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>A disk is full: that of Bazel&apos;s working folder, or of the temporary files.</source>
        <translation>Eine Platte ist voll: die mit Bazels Arbeitsordner oder die mit den temporären Dateien.</translation>
    </message>
    <message>
        <source>Free some space, or set bazel_root to a folder on a larger disk.</source>
        <translation>Schaffen Sie Platz oder setzen Sie bazel_root auf einen Ordner auf einer größeren Platte.</translation>
    </message>
    <message>
        <source>Bazel is missing, or is not a version that this source accepts.</source>
        <translation>Bazel fehlt oder hat eine Version, die diese Quelle nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Install the version in .bazelversion, or Bazelisk.</source>
        <translation>Installieren Sie die Version aus .bazelversion oder Bazelisk.</translation>
    </message>
    <message>
        <source>Another Bazel command holds this workspace.</source>
        <translation>Ein anderer Bazel-Befehl belegt diesen Workspace.</translation>
    </message>
    <message>
        <source>Let it finish, or interrupt it.</source>
        <translation>Warten Sie sein Ende ab oder unterbrechen Sie ihn.</translation>
    </message>
    <message>
        <source>The command does not fit this release, or the source was never configured.</source>
        <translation>Der Befehl passt nicht zu diesem Release, oder die Quelle wurde nie konfiguriert.</translation>
    </message>
    <message>
        <source>Let tfwizard configure it and choose the target.</source>
        <translation>Lassen Sie tfwizard sie konfigurieren und das Ziel wählen.</translation>
    </message>
    <message>
        <source>A downloaded archive differs from the checksum that the source pins.</source>
        <translation>Ein heruntergeladenes Archiv weicht von der Prüfsumme ab, die die Quelle vorgibt.</translation>
    </message>
    <message>
        <source>Use a later patch release, or put an intact copy into a --distdir folder.</source>
        <translation>Verwenden Sie ein späteres Patch-Release oder legen Sie eine intakte Kopie in einen Ordner für --distdir.</translation>
    </message>
    <message>
        <source>Bazel&apos;s Java does not trust a certificate: a company proxy&apos;s, or an expired one.</source>
        <translation>Bazels Java vertraut einem Zertifikat nicht: dem eines Firmenproxys oder einem abgelaufenen.</translation>
    </message>
    <message>
        <source>Give Bazel a trust store with it: startup --host_jvm_args=-Djavax.net.ssl.trustStore=FILE in ~/.bazelrc.</source>
        <translation>Geben Sie Bazel einen Truststore, der es enthält: startup --host_jvm_args=-Djavax.net.ssl.trustStore=FILE in ~/.bazelrc.</translation>
    </message>
    <message>
        <source>A download got no answer: no route, no name resolution, a proxy, or a time-out.</source>
        <translation>Ein Download blieb ohne Antwort: keine Route, keine Namensauflösung, ein Proxy oder eine Zeitüberschreitung.</translation>
    </message>
    <message>
        <source>The build needs a download, and downloads are switched off.</source>
        <translation>Der Build braucht einen Download, aber Downloads sind abgeschaltet.</translation>
    </message>
    <message>
        <source>Allow them, or supply the archive with --distdir.</source>
        <translation>Erlauben Sie sie oder stellen Sie das Archiv mit --distdir bereit.</translation>
    </message>
    <message>
        <source>Every address of an archive answered with an HTTP error.</source>
        <translation>Alle Adressen eines Archivs antworteten mit einem HTTP-Fehler.</translation>
    </message>
    <message>
        <source>Download it by hand into a --distdir folder, or use a later patch release.</source>
        <translation>Laden Sie es von Hand in einen Ordner für --distdir oder verwenden Sie ein späteres Patch-Release.</translation>
    </message>
    <message>
        <source>A path holds a space or a character that the build&apos;s scripts mishandle.</source>
        <translation>Ein Pfad enthält ein Leerzeichen oder ein Zeichen, mit dem die Build-Skripte nicht zurechtkommen.</translation>
    </message>
    <message>
        <source>Move or rename it.</source>
        <translation>Verschieben Sie die Datei oder den Ordner oder ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>Bazel cannot tell which Xcode is in use.</source>
        <translation>Bazel erkennt nicht, welches Xcode verwendet wird.</translation>
    </message>
    <message>
        <source>Select the full Xcode with xcode-select, then run `bazel clean --expunge`.</source>
        <translation>Wählen Sie mit xcode-select das vollständige Xcode und führen Sie dann `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>nvcc refuses a host compiler this new.</source>
        <translation>nvcc lehnt einen so neuen Host-Compiler ab.</translation>
    </message>
    <message>
        <source>The compiler does not know a chosen compute capability.</source>
        <translation>Der Compiler kennt eine gewählte Compute Capability nicht.</translation>
    </message>
    <message>
        <source>Leave that capability out, or use a newer CUDA or Clang.</source>
        <translation>Lassen Sie diese Capability weg oder verwenden Sie eine neuere Version von CUDA oder Clang.</translation>
    </message>
    <message>
        <source>This release cannot use this version of CUDA.</source>
        <translation>Dieses Release kann diese CUDA-Version nicht verwenden.</translation>
    </message>
    <message>
        <source>Use the CUDA that it was tested with.</source>
        <translation>Verwenden Sie das CUDA, mit dem es getestet wurde.</translation>
    </message>
    <message>
        <source>A part of CUDA, cuDNN or TensorRT is not where the build looks for it.</source>
        <translation>Ein Teil von CUDA, cuDNN oder TensorRT liegt nicht dort, wo der Build ihn sucht.</translation>
    </message>
    <message>
        <source>Install it, or list its folder in cuda_paths.</source>
        <translation>Installieren Sie ihn oder tragen Sie seinen Ordner in cuda_paths ein.</translation>
    </message>
    <message>
        <source>A part of ROCm is missing, or has moved in this ROCm version.</source>
        <translation>Ein Teil von ROCm fehlt oder liegt in dieser ROCm-Version woanders.</translation>
    </message>
    <message>
        <source>Install it, or use the branch made for this ROCm.</source>
        <translation>Installieren Sie ihn oder verwenden Sie den Branch für dieses ROCm.</translation>
    </message>
    <message>
        <source>The card is not among those compiled into this TensorFlow.</source>
        <translation>Die Karte gehört nicht zu denen, für die dieses TensorFlow kompiliert ist.</translation>
    </message>
    <message>
        <source>Use a release that lists it, or set HSA_OVERRIDE_GFX_VERSION to a close relative.</source>
        <translation>Verwenden Sie ein Release, das sie aufführt, oder setzen Sie HSA_OVERRIDE_GFX_VERSION auf ein nah verwandtes Modell.</translation>
    </message>
    <message>
        <source>A CUDA library cannot be loaded, so the GPU is skipped.</source>
        <translation>Eine CUDA-Bibliothek lässt sich nicht laden, daher wird die GPU übergangen.</translation>
    </message>
    <message>
        <source>Put the folder of the version that was built against on LD_LIBRARY_PATH.</source>
        <translation>Nehmen Sie den Ordner der Version, gegen die gebaut wurde, in LD_LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>The configuration is for Clang, and GCC is what runs.</source>
        <translation>Die Konfiguration ist für Clang, ausgeführt wird aber GCC.</translation>
    </message>
    <message>
        <source>Choose a Clang, or configure again for GCC.</source>
        <translation>Wählen Sie einen Clang oder konfigurieren Sie neu für GCC.</translation>
    </message>
    <message>
        <source>The compiler or assembler does not know an instruction set that XNNPACK always builds.</source>
        <translation>Compiler oder Assembler kennen einen Befehlssatz nicht, für den XNNPACK immer baut.</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_SET=false for that set to bazel_flags, or use a newer compiler and binutils.</source>
        <translation>Ergänzen Sie bazel_flags um --define=xnn_enable_SET=false für diesen Befehlssatz oder verwenden Sie neuere Versionen von Compiler und binutils.</translation>
    </message>
    <message>
        <source>The compiler or linker is older than this release needs.</source>
        <translation>Der Compiler oder Linker ist für dieses Release zu alt.</translation>
    </message>
    <message>
        <source>Choose a newer compiler, with its binutils.</source>
        <translation>Wählen Sie einen neueren Compiler samt seinen binutils.</translation>
    </message>
    <message>
        <source>An optimization flag is not valid for this compiler or CPU.</source>
        <translation>Ein Optimierungs-Flag ist für diesen Compiler oder diese CPU ungültig.</translation>
    </message>
    <message>
        <source>Give whole flags, such as -march=core2, or let tfwizard choose them.</source>
        <translation>Geben Sie vollständige Flags wie -march=core2 an oder überlassen Sie tfwizard die Wahl.</translation>
    </message>
    <message>
        <source>This Clang warns about a bundled library that treats warnings as errors.</source>
        <translation>Dieser Clang warnt bei einer mitgelieferten Bibliothek, die Warnungen als Fehler behandelt.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error=NAME for that warning to bazel_flags.</source>
        <translation>Ergänzen Sie bazel_flags um --copt=-Wno-error=NAME für diese Warnung.</translation>
    </message>
    <message>
        <source>These sources are older than the compiler or C library, whose headers have changed.</source>
        <translation>Dieser Quellcode ist älter als der Compiler oder die C-Bibliothek, deren Header sich geändert haben.</translation>
    </message>
    <message>
        <source>Choose a compiler of the release&apos;s era.</source>
        <translation>Wählen Sie einen Compiler aus der Zeit des Release.</translation>
    </message>
    <message>
        <source>The compiler crashed.</source>
        <translation>Der Compiler ist abgestürzt.</translation>
    </message>
    <message>
        <source>Resume once; if it happens again, choose another version of the compiler.</source>
        <translation>Setzen Sie den Build einmal fort; passiert es erneut, wählen Sie eine andere Compiler-Version.</translation>
    </message>
    <message>
        <source>Python&apos;s development headers are not installed.</source>
        <translation>Die Entwicklungs-Header von Python sind nicht installiert.</translation>
    </message>
    <message>
        <source>Install python3-dev, or its twin for your Python.</source>
        <translation>Installieren Sie python3-dev oder das Gegenstück für Ihr Python.</translation>
    </message>
    <message>
        <source>The C++ front end or its standard headers are missing.</source>
        <translation>Das C++-Frontend oder seine Standard-Header fehlen.</translation>
    </message>
    <message>
        <source>Install the g++ or libstdc++ development package that matches the compiler.</source>
        <translation>Installieren Sie das zum Compiler passende g++ oder libstdc++-Entwicklungspaket.</translation>
    </message>
    <message>
        <source>Bazel&apos;s record of the compiler&apos;s own include folders is wrong: the compiler changed, or sits behind a link.</source>
        <translation>Bazels Liste der Include-Ordner des Compilers stimmt nicht: Der Compiler hat sich geändert oder liegt hinter einem Link.</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge`, and name the compiler by its real path.</source>
        <translation>Führen Sie `bazel clean --expunge` aus und geben Sie den Compiler mit seinem echten Pfad an.</translation>
    </message>
    <message>
        <source>NumPy 1.19 changed a signature that this release relies on.</source>
        <translation>NumPy 1.19 hat eine Signatur geändert, auf die dieses Release angewiesen ist.</translation>
    </message>
    <message>
        <source>Install &apos;numpy&lt;1.19&apos; into the chosen Python.</source>
        <translation>Installieren Sie &apos;numpy&lt;1.19&apos; im gewählten Python.</translation>
    </message>
    <message>
        <source>A library outgrew what its relocations can reach.</source>
        <translation>Eine Bibliothek ist größer geworden, als ihre Relokationen reichen.</translation>
    </message>
    <message>
        <source>Build a release, with debug data only for the files that you debug.</source>
        <translation>Bauen Sie als Release, mit Debug-Daten nur für die Dateien, die Sie debuggen.</translation>
    </message>
    <message>
        <source>The code was compiled for a newer libstdc++ than the one that is loaded.</source>
        <translation>Der Code wurde für eine neuere libstdc++ als die geladene kompiliert.</translation>
    </message>
    <message>
        <source>Use the system&apos;s compiler, or update the C++ runtime of the conda environment.</source>
        <translation>Verwenden Sie den Compiler des Systems oder aktualisieren Sie die C++-Laufzeit der conda-Umgebung.</translation>
    </message>
    <message>
        <source>Packaging calls patchelf, which is in no system folder.</source>
        <translation>Das Paketieren ruft patchelf auf, das in keinem Systemordner liegt.</translation>
    </message>
    <message>
        <source>Install patchelf, then resume.</source>
        <translation>Installieren Sie patchelf und setzen Sie den Build dann fort.</translation>
    </message>
    <message>
        <source>This release has no lock file for this Python version.</source>
        <translation>Dieses Release hat keine Lock-Datei für diese Python-Version.</translation>
    </message>
    <message>
        <source>Choose one of the versions that it lists.</source>
        <translation>Wählen Sie eine der Versionen, die es aufführt.</translation>
    </message>
    <message>
        <source>A script of the build looks for a plain `python` that is not on its PATH.</source>
        <translation>Ein Build-Skript sucht ein einfaches `python`, das nicht in seinem PATH liegt.</translation>
    </message>
    <message>
        <source>Choose a venv&apos;s Python, or install python-is-python3.</source>
        <translation>Wählen Sie das Python eines venv oder installieren Sie python-is-python3.</translation>
    </message>
    <message>
        <source>An installed package does not match the one that TensorFlow was built against.</source>
        <translation>Ein installiertes Paket passt nicht zu dem, gegen das TensorFlow gebaut wurde.</translation>
    </message>
    <message>
        <source>Build with the NumPy that the wheel requires; for older releases keep protobuf below 3.21.</source>
        <translation>Bauen Sie mit dem NumPy, das das Wheel verlangt; halten Sie protobuf bei älteren Releases unter 3.21.</translation>
    </message>
    <message>
        <source>The ops were built for another TensorFlow, compiler or C++ ABI.</source>
        <translation>Die Ops wurden für ein anderes TensorFlow, einen anderen Compiler oder eine andere C++-ABI gebaut.</translation>
    </message>
    <message>
        <source>Build them against the installed TensorFlow.</source>
        <translation>Bauen Sie sie gegen das installierte TensorFlow.</translation>
    </message>
    <message>
        <source>Python was started inside the checkout, whose folder hides the installed package.</source>
        <translation>Python wurde im Checkout gestartet, dessen Ordner das installierte Paket verdeckt.</translation>
    </message>
    <message>
        <source>Change to another folder.</source>
        <translation>Wechseln Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The chosen Python lacks a package that the build imports.</source>
        <translation>Dem gewählten Python fehlt ein Paket, das der Build importiert.</translation>
    </message>
    <message>
        <source>Install it into that same Python, then resume.</source>
        <translation>Installieren Sie es in genau diesem Python und setzen Sie den Build dann fort.</translation>
    </message>
    <message>
        <source>The wheel is for another Python or platform than this pip&apos;s.</source>
        <translation>Das Wheel ist für ein anderes Python oder eine andere Plattform als dieses pip.</translation>
    </message>
    <message>
        <source>Install it with the Python that it was built for.</source>
        <translation>Installieren Sie es mit dem Python, für das es gebaut wurde.</translation>
    </message>
    <message>
        <source>A requirement has no wheel for this Python, and building it from source failed.</source>
        <translation>Für eine Abhängigkeit gibt es kein Wheel für dieses Python, und ihr Build aus dem Quellcode ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Use a Python of the release&apos;s era.</source>
        <translation>Verwenden Sie ein Python aus der Zeit des Release.</translation>
    </message>
    <message>
        <source>The code uses CPU instructions that this machine lacks.</source>
        <translation>Der Code verwendet CPU-Befehle, die diesem Rechner fehlen.</translation>
    </message>
    <message>
        <source>Build for the CPU that will run it.</source>
        <translation>Bauen Sie für die CPU, auf der er laufen soll.</translation>
    </message>
    <message>
        <source>The GPU code did not run.</source>
        <translation>Der GPU-Code lief nicht.</translation>
    </message>
    <message>
        <source>Check that the wheel&apos;s compute capabilities cover this card, and that nvidia-smi or rocminfo sees it.</source>
        <translation>Prüfen Sie, ob die Compute Capabilities des Wheels diese Karte abdecken und ob nvidia-smi oder rocminfo sie erkennt.</translation>
    </message>
    <message>
        <source>A chosen instruction set did not reach the compiler.</source>
        <translation>Ein gewählter Befehlssatz kam nicht beim Compiler an.</translation>
    </message>
    <message>
        <source>Look for flags in ~/.bazelrc, .bazelrc.user or bazel_flags that override the CPU target.</source>
        <translation>Suchen Sie in ~/.bazelrc, .bazelrc.user oder bazel_flags nach Flags, die die Ziel-CPU überschreiben.</translation>
    </message>
    <message>
        <source>Practice project (not TensorFlow)</source>
        <translation>Übungsprojekt (nicht TensorFlow)</translation>
    </message>
    <message>
        <source>TensorFlow Addons</source>
        <translation>TensorFlow Addons</translation>
    </message>
    <message>
        <source>TensorFlow, AMD&apos;s fork</source>
        <translation>TensorFlow, AMDs Fork</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>Bazel workspace</source>
        <translation>Bazel-Workspace</translation>
    </message>
    <message>
        <source>Clang 17 and later reject its bundled libraries</source>
        <translation>Clang ab Version 17 lehnt die mitgelieferten Bibliotheken ab</translation>
    </message>
    <message>
        <source>it needs C++14</source>
        <translation>es braucht C++14</translation>
    </message>
    <message>
        <source>it needs GCC 9.3.1 or later</source>
        <translation>es braucht GCC 9.3.1 oder neuer</translation>
    </message>
    <message>
        <source>it needs GCC 12 or later</source>
        <translation>es braucht GCC 12 oder neuer</translation>
    </message>
    <message>
        <source>it needs Clang 16 or later</source>
        <translation>es braucht Clang 16 oder neuer</translation>
    </message>
    <message>
        <source>GCC 10 is reported to crash under this nvcc</source>
        <translation>GCC 10 stürzt Berichten zufolge unter diesem nvcc ab</translation>
    </message>
    <message>
        <source>GCC 11.2 and later are reported to fail under this nvcc</source>
        <translation>GCC ab 11.2 scheitert Berichten zufolge unter diesem nvcc</translation>
    </message>
    <message>
        <source>it passes fatbinary an option that CUDA 10.2 dropped</source>
        <translation>es übergibt fatbinary eine Option, die mit CUDA 10.2 entfallen ist</translation>
    </message>
    <message>
        <source>it looks for a libcudart name that CUDA 11.1 and later do not have</source>
        <translation>es sucht libcudart unter einem Namen, den es ab CUDA 11.1 nicht gibt</translation>
    </message>
    <message>
        <source>it builds with CUDA 11.4 at most</source>
        <translation>es lässt sich höchstens mit CUDA 11.4 bauen</translation>
    </message>
    <message>
        <source>it builds with CUDA 11.7 at most</source>
        <translation>es lässt sich höchstens mit CUDA 11.7 bauen</translation>
    </message>
    <message>
        <source>it does not read the header in which cuDNN 8 keeps its version</source>
        <translation>es liest den Header nicht, in dem cuDNN 8 seine Version angibt</translation>
    </message>
    <message>
        <source>cuDNN 9 needs TensorFlow 2.18</source>
        <translation>cuDNN 9 braucht TensorFlow 2.18</translation>
    </message>
    <message>
        <source>Addons with CUDA, against the TensorFlow in the chosen Python.</source>
        <translation>Addons mit CUDA, gegen das TensorFlow im gewählten Python.</translation>
    </message>
    <message>
        <source>TensorFlow 2.3 on the CPU with AVX2 and FMA, for a 16 GB machine.</source>
        <translation>TensorFlow 2.3 auf der CPU mit AVX2 und FMA, für einen Rechner mit 16 GB.</translation>
    </message>
    <message>
        <source>TensorFlow 2.3 with CUDA 11.0 and cuDNN 8, for Maxwell to Volta.</source>
        <translation>TensorFlow 2.3 mit CUDA 11.0 und cuDNN 8, für Maxwell bis Volta.</translation>
    </message>
    <message>
        <source>Today&apos;s release with Clang and hermetic CUDA, for an RTX 3090 or newer.</source>
        <translation>Das aktuelle Release mit Clang und hermetischem CUDA, für eine RTX 3090 oder neuer.</translation>
    </message>
    <message>
        <source>TensorFlow 2.2 with CUDA 10.1, for a CPU without AVX and a GTX 10 card.</source>
        <translation>TensorFlow 2.2 mit CUDA 10.1, für eine CPU ohne AVX und eine GTX-10-Karte.</translation>
    </message>
    <message>
        <source>TensorFlow 2.3 on the CPU at a quiet pace, as for a 2-core Mac.</source>
        <translation>TensorFlow 2.3 auf der CPU im Tempo „Leise“, etwa für einen Mac mit 2 Kernen.</translation>
    </message>
    <message>
        <source>AMD&apos;s fork with the installed ROCm, for the installed GPUs.</source>
        <translation>AMDs Fork mit dem installierten ROCm, für die eingebauten GPUs.</translation>
    </message>
    <message>
        <source>The wheel has no code for this GPU.</source>
        <translation>Das Wheel enthält keinen Code für diese GPU.</translation>
    </message>
    <message>
        <source>Build it again with this card&apos;s compute capability, or with PTX for an older one.</source>
        <translation>Bauen Sie es erneut mit der Compute Capability dieser Karte oder mit PTX für eine ältere.</translation>
    </message>
    <message>
        <source>Skip repeated work</source>
        <translation>Doppelte Arbeit auslassen</translation>
    </message>
    <message>
        <source>Compile each source once, and the build&apos;s own tools more cheaply. The result is the same.</source>
        <translation>Jede Quelldatei nur einmal kompilieren und die Werkzeuge des Builds sparsamer. Das Ergebnis bleibt gleich.</translation>
    </message>
    <message>
        <source>Oldest Linux</source>
        <translation>Ältestes Linux</translation>
    </message>
    <message>
        <source>This machine&apos;s</source>
        <translation>Das dieses Rechners</translation>
    </message>
    <message>
        <source>glibc 2.28: RHEL 8, Debian 10, Ubuntu 20.04</source>
        <translation>glibc 2.28: RHEL 8, Debian 10, Ubuntu 20.04</translation>
    </message>
    <message>
        <source>glibc 2.17: RHEL 7, Ubuntu 14.04</source>
        <translation>glibc 2.17: RHEL 7, Ubuntu 14.04</translation>
    </message>
    <message>
        <source>Cure known defects</source>
        <translation>Bekannte Mängel beheben</translation>
    </message>
    <message>
        <source>Add the flags, and make the small edits, that this release needs with these tools. Review lists them.</source>
        <translation>Fügt die Flags hinzu und macht die kleinen Änderungen, die diese Version mit diesen Werkzeugen braucht. Die Prüfung listet sie auf.</translation>
    </message>
    <message>
        <source>Clang 19 and later take a type defined inside offsetof for a C23 extension, and upb turns that warning into an error.</source>
        <translation>Clang 19 und neuer halten einen in offsetof definierten Typ für eine C23-Erweiterung, und upb macht aus dieser Warnung einen Fehler.</translation>
    </message>
    <message>
        <source>Switch the warning off with -Wno-c23-extensions.</source>
        <translation>Schalten Sie die Warnung mit -Wno-c23-extensions ab.</translation>
    </message>
    <message>
        <source>Abseil and ruy rely on &lt;limits&gt; being included for them, which libstdc++ 11 stopped doing.</source>
        <translation>Abseil und ruy verlassen sich darauf, dass &lt;limits&gt; für sie eingebunden wird, was libstdc++ 11 nicht mehr tut.</translation>
    </message>
    <message>
        <source>Include &lt;limits&gt; in every C++ file, or use the headers of GCC 10 or older.</source>
        <translation>Binden Sie &lt;limits&gt; in jede C++-Datei ein, oder verwenden Sie die Header von GCC 10 oder älter.</translation>
    </message>
    <message>
        <source>Several files rely on &lt;cstdint&gt; being included for them, which libstdc++ 13 stopped doing.</source>
        <translation>Mehrere Dateien verlassen sich darauf, dass &lt;cstdint&gt; für sie eingebunden wird, was libstdc++ 13 nicht mehr tut.</translation>
    </message>
    <message>
        <source>Include &lt;cstdint&gt; in every C++ file, or use the headers of GCC 12 or older.</source>
        <translation>Binden Sie &lt;cstdint&gt; in jede C++-Datei ein, oder verwenden Sie die Header von GCC 12 oder älter.</translation>
    </message>
    <message>
        <source>Abseil and tf_runtime rely on &lt;cstdint&gt; being included for them, which libstdc++ 15 stopped doing.</source>
        <translation>Abseil und tf_runtime verlassen sich darauf, dass &lt;cstdint&gt; für sie eingebunden wird, was libstdc++ 15 nicht mehr tut.</translation>
    </message>
    <message>
        <source>Include &lt;cstdint&gt; in every C++ file, or use the headers of GCC 14 or older.</source>
        <translation>Binden Sie &lt;cstdint&gt; in jede C++-Datei ein, oder verwenden Sie die Header von GCC 14 oder älter.</translation>
    </message>
    <message>
        <source>The bundled gRPC defines its own gettid, which clashes with that of glibc 2.30 and later.</source>
        <translation>Das mitgelieferte gRPC definiert ein eigenes gettid, das mit dem von glibc 2.30 und neuer kollidiert.</translation>
    </message>
    <message>
        <source>Give gRPC&apos;s function another name, or compile against the headers of an older glibc.</source>
        <translation>Benennen Sie die Funktion von gRPC um, oder kompilieren Sie gegen die Header einer älteren glibc.</translation>
    </message>
    <message>
        <source>The build&apos;s own tools compile gRPC again, and its gettid clashes there too.</source>
        <translation>Die Werkzeuge des Builds kompilieren gRPC erneut, und sein gettid kollidiert auch dort.</translation>
    </message>
    <message>
        <source>GCC 10 and later warn of a strncpy in upb, which turns that warning into an error.</source>
        <translation>GCC 10 und neuer warnen vor einem strncpy in upb, das aus dieser Warnung einen Fehler macht.</translation>
    </message>
    <message>
        <source>Pass -Wno-error=stringop-truncation.</source>
        <translation>Übergeben Sie -Wno-error=stringop-truncation.</translation>
    </message>
    <message>
        <source>GCC 11 and later warn of mismatched array bounds in BoringSSL, which turns those warnings into errors.</source>
        <translation>GCC 11 und neuer warnen vor abweichenden Array-Grenzen in BoringSSL, das aus diesen Warnungen Fehler macht.</translation>
    </message>
    <message>
        <source>Pass -Wno-error=array-parameter and -Wno-error=stringop-overflow.</source>
        <translation>Übergeben Sie -Wno-error=array-parameter und -Wno-error=stringop-overflow.</translation>
    </message>
    <message>
        <source>lld 17 and later refuse a version script that names a symbol which the library lacks.</source>
        <translation>lld 17 und neuer lehnen ein Versionsskript ab, das ein Symbol nennt, das der Bibliothek fehlt.</translation>
    </message>
    <message>
        <source>Link with --undefined-version.</source>
        <translation>Linken Sie mit --undefined-version.</translation>
    </message>
    <message>
        <source>GCC 13 and later find the constructors of DefaultQuantParamsPass ambiguous.</source>
        <translation>GCC 13 und neuer halten die Konstruktoren von DefaultQuantParamsPass für mehrdeutig.</translation>
    </message>
    <message>
        <source>Replace its inherited constructors with a default one.</source>
        <translation>Ersetzen Sie die geerbten Konstruktoren durch einen Standardkonstruktor.</translation>
    </message>
    <message>
        <source>A sum in resolve_tensorflow_matmul.cc is thrown away, which newer C++ libraries warn of and this release makes an error.</source>
        <translation>Eine Summe in resolve_tensorflow_matmul.cc wird verworfen. Neuere C++-Bibliotheken warnen davor, und diese Version macht daraus einen Fehler.</translation>
    </message>
    <message>
        <source>Pass -Wno-error=unused-result for that file.</source>
        <translation>Übergeben Sie für diese Datei -Wno-error=unused-result.</translation>
    </message>
    <message>
        <source>This release&apos;s Eigen does not compile with AVX512-FP16, which Sapphire Rapids and later CPUs have.</source>
        <translation>Das Eigen dieser Version kompiliert nicht mit AVX512-FP16, das Sapphire Rapids und neuere CPUs haben.</translation>
    </message>
    <message>
        <source>Leave that extension off with -mno-avx512fp16.</source>
        <translation>Lassen Sie diese Erweiterung mit -mno-avx512fp16 weg.</translation>
    </message>
    <message>
        <source>gpu_prim.h specializes two functions of CUB whose parameters changed in CUDA 12.8.</source>
        <translation>gpu_prim.h spezialisiert zwei Funktionen von CUB, deren Parameter sich in CUDA 12.8 geändert haben.</translation>
    </message>
    <message>
        <source>Turn the specializations into overloads.</source>
        <translation>Machen Sie aus den Spezialisierungen Überladungen.</translation>
    </message>
    <message>
        <source>The wheel pins NVIDIA&apos;s libraries to CUDA 12.5 and cuDNN 9.3, which are older than those that it is compiled against.</source>
        <translation>Das Wheel legt NVIDIAs Bibliotheken auf CUDA 12.5 und cuDNN 9.3 fest, die älter sind als die, gegen die es kompiliert wird.</translation>
    </message>
    <message>
        <source>Let the wheel take newer ones.</source>
        <translation>Erlauben Sie dem Wheel neuere.</translation>
    </message>
    <message>
        <source>nvcc 12 and older declare cospi and its kin differently from glibc 2.41 and later.</source>
        <translation>nvcc 12 und älter deklarieren cospi und verwandte Funktionen anders als glibc 2.41 und neuer.</translation>
    </message>
    <message>
        <source>Use a compiler that brings the headers of an older glibc.</source>
        <translation>Verwenden Sie einen Compiler, der die Header einer älteren glibc mitbringt.</translation>
    </message>
    <message>
        <source>TensorRT 9 dropped NvUtils.h, which this release copies.</source>
        <translation>TensorRT 9 enthält NvUtils.h nicht mehr, das diese Version kopiert.</translation>
    </message>
    <message>
        <source>Use TensorRT 8.6, or build without TensorRT.</source>
        <translation>Verwenden Sie TensorRT 8.6, oder bauen Sie ohne TensorRT.</translation>
    </message>
    <message>
        <source>With CUDA, this release refuses a monolithic build: its check of dependencies fails.</source>
        <translation>Mit CUDA lehnt diese Version einen monolithischen Build ab: Ihre Prüfung der Abhängigkeiten schlägt fehl.</translation>
    </message>
    <message>
        <source>The action that packs the wheel gets no PATH, so it finds patchelf only in /usr/bin.</source>
        <translation>Die Aktion, die das Wheel packt, erhält keinen PATH und findet patchelf daher nur in /usr/bin.</translation>
    </message>
    <message>
        <source>Give that action the build&apos;s PATH, or install patchelf there.</source>
        <translation>Geben Sie dieser Aktion den PATH des Builds, oder installieren Sie patchelf dort.</translation>
    </message>
    <message>
        <source>With Clang, Bazel takes its own module maps for undeclared inclusions.</source>
        <translation>Mit Clang hält Bazel seine eigenen Module-Maps für nicht deklarierte Einbindungen.</translation>
    </message>
    <message>
        <source>Switch Bazel&apos;s layering check off.</source>
        <translation>Schalten Sie Bazels Layering-Prüfung ab.</translation>
    </message>
    <message>
        <source>The linker&apos;s workaround for the Cortex-A53 pushes calls in the largest library out of range.</source>
        <translation>Die Behelfslösung des Linkers für den Cortex-A53 schiebt Aufrufe in der größten Bibliothek außer Reichweite.</translation>
    </message>
    <message>
        <source>Link with -mno-fix-cortex-a53-843419.</source>
        <translation>Linken Sie mit -mno-fix-cortex-a53-843419.</translation>
    </message>
    <message>
        <source>Built with GCC for ARM or POWER, this release fails to import, because GenericProtoCast is not exported.</source>
        <translation>Mit GCC für ARM oder POWER gebaut, lässt sich diese Version nicht importieren, weil GenericProtoCast nicht exportiert wird.</translation>
    </message>
    <message>
        <source>Build with Clang.</source>
        <translation>Bauen Sie mit Clang.</translation>
    </message>
    <message>
        <source>The h5py that the lock files pin has no wheel for ARM Linux, so pip compiles it and needs HDF5.</source>
        <translation>Für das h5py aus den Lock-Dateien gibt es kein Wheel für ARM-Linux, daher kompiliert pip es und braucht HDF5.</translation>
    </message>
    <message>
        <source>Install HDF5&apos;s development files, or raise h5py in the lock files.</source>
        <translation>Installieren Sie die Entwicklungsdateien von HDF5, oder heben Sie h5py in den Lock-Dateien an.</translation>
    </message>
    <message>
        <source>ROCm 5.2 moved its version headers, and this release looks in the old places.</source>
        <translation>ROCm 5.2 hat seine Versions-Header verschoben, und diese Version sucht an den alten Orten.</translation>
    </message>
    <message>
        <source>Use AMD&apos;s fork of this release, or ROCm 5.1 or older.</source>
        <translation>Verwenden Sie AMDs Fork dieser Version oder ROCm 5.1 oder älter.</translation>
    </message>
    <message>
        <source>The bundled zlib defines fdopen away on a Mac, which breaks the system&apos;s stdio.h under Apple Clang 17 and later.</source>
        <translation>Das mitgelieferte zlib definiert fdopen auf einem Mac weg, was das stdio.h des Systems unter Apple Clang 17 und neuer zerstört.</translation>
    </message>
    <message>
        <source>Keep zlib from defining it, with -Dfdopen=fdopen.</source>
        <translation>Hindern Sie zlib mit -Dfdopen=fdopen daran, es zu definieren.</translation>
    </message>
    <message>
        <source>macOS 26 refuses programs without a UUID, and Bazel before 6.6 builds its compiler wrapper without one.</source>
        <translation>macOS 26 lehnt Programme ohne UUID ab, und Bazel vor 6.6 baut seinen Compiler-Wrapper ohne eine.</translation>
    </message>
    <message>
        <source>Use Bazel 6.6.0.</source>
        <translation>Verwenden Sie Bazel 6.6.0.</translation>
    </message>
    <message>
        <source>macOS 26 refuses programs without a UUID, and this release&apos;s apple_support builds its compiler wrapper without one.</source>
        <translation>macOS 26 lehnt Programme ohne UUID ab, und das apple_support dieser Version baut seinen Compiler-Wrapper ohne eine.</translation>
    </message>
    <message>
        <source>Use apple_support 1.24.5.</source>
        <translation>Verwenden Sie apple_support 1.24.5.</translation>
    </message>
    <message>
        <source>GCC {version}, with the headers of glibc {glibc}</source>
        <translation>GCC {version} mit den Headern von glibc {glibc}</translation>
    </message>
    <message>
        <source>Clang {version} and lld, with the headers of GCC {headers} and glibc {glibc}</source>
        <translation>Clang {version} und lld mit den Headern von GCC {headers} und glibc {glibc}</translation>
    </message>
    <message>
        <source>Python {version}, with the packages that the build imports</source>
        <translation>Python {version} mit den Paketen, die der Build importiert</translation>
    </message>
    <message>
        <source>Bazel {version} and its Java</source>
        <translation>Bazel {version} und sein Java</translation>
    </message>
    <message>
        <source>CUDA {version} and cuDNN {cudnn}</source>
        <translation>CUDA {version} und cuDNN {cudnn}</translation>
    </message>
    <message>
        <source>cuDNN {cudnn} for CUDA {version}</source>
        <translation>cuDNN {cudnn} für CUDA {version}</translation>
    </message>
    <message>
        <source>patchelf</source>
        <translation>patchelf</translation>
    </message>
    <message>
        <source>rsync</source>
        <translation>rsync</translation>
    </message>
    <message>
        <source>lld</source>
        <translation>lld</translation>
    </message>
    <message>
        <source>auditwheel</source>
        <translation>auditwheel</translation>
    </message>
    <message>
        <source>its C++ headers are newer than this release and only the known faults are cured</source>
        <translation>seine C++-Header sind neuer als diese Version, und nur die bekannten Fehler werden behoben</translation>
    </message>
    <message>
        <source>Choose an older version of the compiler, or a newer CUDA.</source>
        <translation>Wählen Sie eine ältere Version des Compilers oder ein neueres CUDA.</translation>
    </message>
    <message>
        <source>Clang has no use for {name} in this compile, and the library makes that warning an error.</source>
        <translation>Clang braucht {name} bei dieser Übersetzung nicht, und die Bibliothek macht aus der Warnung einen Fehler.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error=unused-command-line-argument to bazel_flags, and the same --host_copt.</source>
        <translation>Ergänzen Sie bazel_flags um --copt=-Wno-error=unused-command-line-argument und dasselbe --host_copt.</translation>
    </message>
    <message>
        <source>This Clang warns of {name} in a bundled library that treats warnings as errors.</source>
        <translation>Dieses Clang warnt vor {name} in einer mitgelieferten Bibliothek, die Warnungen als Fehler behandelt.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error={name} and --host_copt=-Wno-error={name} to bazel_flags, or use an older compiler.</source>
        <translation>Ergänzen Sie bazel_flags um --copt=-Wno-error={name} und --host_copt=-Wno-error={name}, oder nehmen Sie einen älteren Compiler.</translation>
    </message>
    <message>
        <source>This GCC is newer than the code and warns of {name}, which the build treats as an error.</source>
        <translation>Dieses GCC ist neuer als der Code und warnt vor {name}, was der Build als Fehler behandelt.</translation>
    </message>
    <message>
        <source>This compiler makes {name} an error, where those of the release&apos;s time let it pass.</source>
        <translation>Dieser Compiler macht aus {name} einen Fehler; die Compiler aus der Zeit der Version ließen es durchgehen.</translation>
    </message>
    <message>
        <source>std::{name} needs C++{standard}, and either the compiler is too old for that or a flag selects an older standard.</source>
        <translation>std::{name} braucht C++{standard}. Entweder ist der Compiler dafür zu alt, oder ein Flag wählt einen älteren Standard.</translation>
    </message>
    <message>
        <source>Add --cxxopt=-std=c++{standard} and the same --host_cxxopt to bazel_flags, or choose a newer compiler.</source>
        <translation>Ergänzen Sie bazel_flags um --cxxopt=-std=c++{standard} und dasselbe --host_cxxopt, oder wählen Sie einen neueren Compiler.</translation>
    </message>
    <message>
        <source>The code uses {name} without including &lt;{header}&gt;, which the headers of older compilers brought in by the way.</source>
        <translation>Der Code verwendet {name}, ohne &lt;{header}&gt; einzubinden, das die Header älterer Compiler nebenbei mitbrachten.</translation>
    </message>
    <message>
        <source>Add #include &lt;{header}&gt; to that file, or pass --cxxopt=-include --cxxopt={header}, or use an older compiler.</source>
        <translation>Fügen Sie #include &lt;{header}&gt; in die Datei ein, übergeben Sie --cxxopt=-include --cxxopt={header}, oder nehmen Sie einen älteren Compiler.</translation>
    </message>
    <message>
        <source>The linker cannot find {name}, which TensorFlow&apos;s own library needs.</source>
        <translation>Der Linker findet {name} nicht, das TensorFlows eigene Bibliothek braucht.</translation>
    </message>
    <message>
        <source>Put CUDA&apos;s lib64 folder into ld.so.conf and run ldconfig, or pass it with --action_env=LD_LIBRARY_PATH.</source>
        <translation>Tragen Sie CUDAs Ordner lib64 in ld.so.conf ein und führen Sie ldconfig aus, oder übergeben Sie ihn mit --action_env=LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>The {part} in use does not have {name} as this release expects it, so it is newer or older than the release supports.</source>
        <translation>Das verwendete {part} hat {name} nicht so, wie diese Version es erwartet; es ist also neuer oder älter, als sie unterstützt.</translation>
    </message>
    <message>
        <source>Use the version of {part} that this release was tested with, and see that no other comes first in the search paths.</source>
        <translation>Nehmen Sie die Version von {part}, mit der diese Version getestet wurde, und achten Sie darauf, dass keine andere in den Suchpfaden vorangeht.</translation>
    </message>
    <message>
        <source>The installed TensorRT has another interface than this release was written for; it is probably too new.</source>
        <translation>Das installierte TensorRT hat eine andere Schnittstelle, als diese Version erwartet; es ist vermutlich zu neu.</translation>
    </message>
    <message>
        <source>This release&apos;s C++ code uses {name} in a way that this Python no longer allows.</source>
        <translation>Der C++-Code dieser Version verwendet {name} auf eine Weise, die dieses Python nicht mehr erlaubt.</translation>
    </message>
    <message>
        <source>Choose an older Python, one that this release was tested with, or a later release.</source>
        <translation>Wählen Sie ein älteres Python, mit dem diese Version getestet wurde, oder eine spätere Version.</translation>
    </message>
    <message>
        <source>This release&apos;s C++ code was written for the C interface of an older Python.</source>
        <translation>Der C++-Code dieser Version wurde für die C-Schnittstelle eines älteren Python geschrieben.</translation>
    </message>
    <message>
        <source>NumPy&apos;s C interface has changed at {name} since this release.</source>
        <translation>NumPys C-Schnittstelle hat sich seit dieser Version bei {name} geändert.</translation>
    </message>
    <message>
        <source>Install an older NumPy into the chosen Python: below 2, or below 1.19 for TensorFlow 2.3 and older.</source>
        <translation>Installieren Sie ein älteres NumPy in das gewählte Python: unter 2, oder unter 1.19 für TensorFlow 2.3 und älter.</translation>
    </message>
    <message>
        <source>This system&apos;s C library lacks {name} in the form that the code expects: it is musl, or a glibc of another age.</source>
        <translation>Der C-Bibliothek dieses Systems fehlt {name} in der erwarteten Form: Sie ist musl oder eine glibc aus anderer Zeit.</translation>
    </message>
    <message>
        <source>Patch that use out of the file, or build with a glibc of the release&apos;s time, in a container if need be.</source>
        <translation>Entfernen Sie die Stelle per Patch, oder bauen Sie mit einer glibc aus der Zeit der Version, notfalls in einem Container.</translation>
    </message>
    <message>
        <source>{name} is meant for nvcc, but the build gives it to Clang: the configuration mixes the two CUDA compilers.</source>
        <translation>{name} ist für nvcc gedacht, aber der Build gibt es Clang: Die Konfiguration mischt die beiden CUDA-Compiler.</translation>
    </message>
    <message>
        <source>Configure again with one CUDA compiler, and build with the matching --config=cuda_clang or --config=cuda_nvcc.</source>
        <translation>Konfigurieren Sie neu mit einem CUDA-Compiler, und bauen Sie mit dem passenden --config=cuda_clang oder --config=cuda_nvcc.</translation>
    </message>
    <message>
        <source>{name} is a GCC-only flag: the toolchain was set up for GCC, but the compiler that runs is Clang.</source>
        <translation>{name} gibt es nur bei GCC: Die Toolchain wurde für GCC eingerichtet, aber es läuft Clang.</translation>
    </message>
    <message>
        <source>Point GCC_HOST_COMPILER_PATH or CC at a real GCC, or configure for Clang (--config=cuda_clang), then run `bazel clean --expunge`.</source>
        <translation>Lassen Sie GCC_HOST_COMPILER_PATH oder CC auf ein echtes GCC zeigen, oder konfigurieren Sie für Clang (--config=cuda_clang), und führen Sie dann `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>{name} is a flag of {owner}, and another compiler, or an older one, is what runs.</source>
        <translation>{name} ist ein Flag von {owner}, und es läuft ein anderer oder ein älterer Compiler.</translation>
    </message>
    <message>
        <source>Build with a recent {owner}, or take {name} out of the flags and configure again for the compiler in use.</source>
        <translation>Bauen Sie mit einem aktuellen {owner}, oder entfernen Sie {name} aus den Flags und konfigurieren Sie neu für den verwendeten Compiler.</translation>
    </message>
    <message>
        <source>{name} is a flag for {family}, and this compiler is for another kind of CPU.</source>
        <translation>{name} ist ein Flag für {family}, und dieser Compiler ist für eine andere Art von CPU.</translation>
    </message>
    <message>
        <source>Take {name} out of the flags. If a bundled library adds it, give Bazel the right --cpu, or patch that library&apos;s BUILD file.</source>
        <translation>Entfernen Sie {name} aus den Flags. Fügt eine mitgelieferte Bibliothek es hinzu, geben Sie Bazel das richtige --cpu oder patchen Sie ihre BUILD-Datei.</translation>
    </message>
    <message>
        <source>This nvcc does not know {name}, so the CUDA is older than this release needs, or the flag is not nvcc&apos;s.</source>
        <translation>Dieses nvcc kennt {name} nicht: Das CUDA ist älter, als diese Version braucht, oder das Flag gehört nicht zu nvcc.</translation>
    </message>
    <message>
        <source>Use the CUDA that this release was tested with. If the flag is your own, take it out.</source>
        <translation>Nehmen Sie das CUDA, mit dem diese Version getestet wurde. Stammt das Flag von Ihnen, entfernen Sie es.</translation>
    </message>
    <message>
        <source>The compiler and ptxas disagree on PTX {name}, so they come from different versions of CUDA or Clang.</source>
        <translation>Compiler und ptxas sind sich über PTX {name} uneins; sie stammen also aus verschiedenen Versionen von CUDA oder Clang.</translation>
    </message>
    <message>
        <source>Use a newer CUDA with a Clang that supports it, and see that no older ptxas comes first on PATH.</source>
        <translation>Nehmen Sie ein neueres CUDA mit einem Clang, das es unterstützt, und achten Sie darauf, dass kein älteres ptxas im PATH vorangeht.</translation>
    </message>
    <message>
        <source>Use Xcode&apos;s own Clang and linker, with no GNU binutils or conda compiler on PATH, and run `bazel clean --expunge`.</source>
        <translation>Nehmen Sie Clang und Linker von Xcode, ohne GNU binutils oder conda-Compiler im PATH, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>The linker does not know {name}: it is too old, or is not the one that the flag is meant for.</source>
        <translation>Der Linker kennt {name} nicht: Er ist zu alt oder nicht der, für den das Flag gedacht ist.</translation>
    </message>
    <message>
        <source>Use newer binutils or lld (--linkopt=-fuse-ld=lld), or take the flag out.</source>
        <translation>Nehmen Sie neuere binutils oder lld (--linkopt=-fuse-ld=lld), oder entfernen Sie das Flag.</translation>
    </message>
    <message>
        <source>The compiler does not know {name}: it is older than the build expects, or the flag is mistyped.</source>
        <translation>Der Compiler kennt {name} nicht: Er ist älter, als der Build erwartet, oder das Flag ist vertippt.</translation>
    </message>
    <message>
        <source>Choose a newer compiler, or take {name} out if the flag is your own.</source>
        <translation>Wählen Sie einen neueren Compiler, oder entfernen Sie {name}, wenn das Flag von Ihnen stammt.</translation>
    </message>
    <message>
        <source>The assembler does not know {name}, which the compiler gave it: binutils are older than the compiler.</source>
        <translation>Der Assembler kennt {name} nicht, das ihm der Compiler gab: Die binutils sind älter als der Compiler.</translation>
    </message>
    <message>
        <source>Install newer binutils where the compiler finds them first, or choose an older CPU target than -march=native.</source>
        <translation>Installieren Sie neuere binutils dort, wo der Compiler sie zuerst findet, oder wählen Sie ein älteres CPU-Ziel als -march=native.</translation>
    </message>
    <message>
        <source>The code uses {name}, and the CPU flags of this compile do not enable its instruction set.</source>
        <translation>Der Code verwendet {name}, und die CPU-Flags dieser Übersetzung schalten dessen Befehlssatz nicht ein.</translation>
    </message>
    <message>
        <source>This compiler lacks the intrinsic {name}.</source>
        <translation>Diesem Compiler fehlt das Intrinsic {name}.</translation>
    </message>
    <message>
        <source>Choose a newer compiler, or a CPU target without that instruction set.</source>
        <translation>Wählen Sie einen neueren Compiler oder ein CPU-Ziel ohne diesen Befehlssatz.</translation>
    </message>
    <message>
        <source>The code mixes NEON vector types such as {name}, which Clang allows and GCC does not.</source>
        <translation>Der Code mischt NEON-Vektortypen wie {name}, was Clang erlaubt und GCC nicht.</translation>
    </message>
    <message>
        <source>Add --copt=-flax-vector-conversions to bazel_flags, or build with Clang.</source>
        <translation>Ergänzen Sie bazel_flags um --copt=-flax-vector-conversions, oder bauen Sie mit Clang.</translation>
    </message>
    <message>
        <source>A piece of inline assembly needs more registers than these flags leave free.</source>
        <translation>Ein Stück Inline-Assembler braucht mehr Register, als diese Flags frei lassen.</translation>
    </message>
    <message>
        <source>Build with optimization, and add --copt=-fomit-frame-pointer and --copt=-O3 to bazel_flags.</source>
        <translation>Bauen Sie mit Optimierung, und ergänzen Sie bazel_flags um --copt=-fomit-frame-pointer und --copt=-O3.</translation>
    </message>
    <message>
        <source>{name} belongs to another kind of CPU or to a newer compiler, so this part does not build for this machine.</source>
        <translation>{name} gehört zu einer anderen Art von CPU oder zu einem neueren Compiler; dieser Teil lässt sich für diesen Rechner nicht bauen.</translation>
    </message>
    <message>
        <source>Give Bazel the right --cpu, and leave out what is written for another CPU, such as --config=mkl or XNNPACK.</source>
        <translation>Geben Sie Bazel das richtige --cpu, und lassen Sie weg, was für eine andere CPU geschrieben ist, etwa --config=mkl oder XNNPACK.</translation>
    </message>
    <message>
        <source>The compiler cannot find {name}, which a development package provides.</source>
        <translation>Der Compiler findet {name} nicht, das ein Entwicklungspaket liefert.</translation>
    </message>
    <message>
        <source>Install {package}, or what your system calls it, where this compiler looks for headers.</source>
        <translation>Installieren Sie {package}, oder wie es auf Ihrem System heißt, dort, wo dieser Compiler Header sucht.</translation>
    </message>
    <message>
        <source>The generated code and the protobuf headers are of different versions: another protobuf is found before the bundled one.</source>
        <translation>Der erzeugte Code und die protobuf-Header haben verschiedene Versionen: Ein anderes protobuf wird vor dem mitgelieferten gefunden.</translation>
    </message>
    <message>
        <source>Take the other protobuf out of /usr/local/include, conda and CPATH, or use exactly the version that this release bundles.</source>
        <translation>Entfernen Sie das andere protobuf aus /usr/local/include, conda und CPATH, oder nehmen Sie genau die Version, die mitgeliefert wird.</translation>
    </message>
    <message>
        <source>The build has picked up the {name} in {folder}, which is another version than the one that it bundles.</source>
        <translation>Der Build hat das {name} in {folder} erwischt, das eine andere Version als das mitgelieferte ist.</translation>
    </message>
    <message>
        <source>Remove or unlink that copy while you build, and keep it out of CPATH and the system libraries.</source>
        <translation>Entfernen Sie diese Kopie während des Builds, und halten Sie sie aus CPATH und den Systembibliotheken heraus.</translation>
    </message>
    <message>
        <source>nvcc cannot read {file}: the host&apos;s compiler or glibc is newer than this CUDA supports.</source>
        <translation>nvcc kann {file} nicht lesen: Compiler oder glibc des Rechners sind neuer, als dieses CUDA unterstützt.</translation>
    </message>
    <message>
        <source>Clang&apos;s own {file} does not fit this CUDA, which is newer than this Clang supports.</source>
        <translation>Clangs eigenes {file} passt nicht zu diesem CUDA, das neuer ist, als dieses Clang unterstützt.</translation>
    </message>
    <message>
        <source>Use a newer Clang or an older CUDA, or let nvcc compile the GPU code.</source>
        <translation>Nehmen Sie ein neueres Clang oder ein älteres CUDA, oder lassen Sie nvcc den GPU-Code übersetzen.</translation>
    </message>
    <message>
        <source>The error is at {file}, a part of CUDA, so this CUDA is newer or older than the release and the compiler support.</source>
        <translation>Der Fehler liegt bei {file}, einem Teil von CUDA; dieses CUDA ist also neuer oder älter, als Version und Compiler unterstützen.</translation>
    </message>
    <message>
        <source>Use the CUDA and the compiler that this release was tested with.</source>
        <translation>Nehmen Sie das CUDA und den Compiler, mit denen diese Version getestet wurde.</translation>
    </message>
    <message>
        <source>The error is in {file}, so this ROCm is newer or older than the release was written for.</source>
        <translation>Der Fehler liegt in {file}; dieses ROCm ist also neuer oder älter, als die Version erwartet.</translation>
    </message>
    <message>
        <source>Use the ROCm version that the release was made for, or the branch of AMD&apos;s fork for this ROCm.</source>
        <translation>Nehmen Sie das ROCm, für das die Version gemacht wurde, oder den Zweig von AMDs Fork für dieses ROCm.</translation>
    </message>
    <message>
        <source>find_rocm_config.py finds no {name}: this ROCm is newer than the release, and its headers have moved.</source>
        <translation>find_rocm_config.py findet kein {name}: Dieses ROCm ist neuer als die Version, und seine Header sind umgezogen.</translation>
    </message>
    <message>
        <source>Patch find_rocm_config.py to read the new place, or use a later release or an older ROCm.</source>
        <translation>Patchen Sie find_rocm_config.py auf den neuen Ort, oder nehmen Sie eine spätere Version oder ein älteres ROCm.</translation>
    </message>
    <message>
        <source>rocm_configure.bzl has a fixed list of ROCm&apos;s include folders, and {folder}/include of this ROCm version is not in it.</source>
        <translation>rocm_configure.bzl hat eine feste Liste von ROCms Include-Ordnern, und {folder}/include dieser ROCm-Version steht nicht darin.</translation>
    </message>
    <message>
        <source>Add that folder to the list, and name ROCm by its real path; or use the ROCm that the release was made for.</source>
        <translation>Nehmen Sie den Ordner in die Liste auf und nennen Sie ROCm mit seinem echten Pfad; oder nehmen Sie das ROCm, für das die Version gemacht wurde.</translation>
    </message>
    <message>
        <source>Bazel does not count {folder}/include among the compiler&apos;s own folders: the compiler has changed, or sits behind a link or a wrapper.</source>
        <translation>Bazel zählt {folder}/include nicht zu den Ordnern des Compilers: Er hat sich geändert oder steckt hinter einem Link oder Wrapper.</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge` and name the compiler by its real path, or add that folder to the toolchain&apos;s cxx_builtin_include_directories.</source>
        <translation>Führen Sie `bazel clean --expunge` aus und nennen Sie den Compiler mit seinem echten Pfad, oder nehmen Sie den Ordner in cxx_builtin_include_directories der Toolchain auf.</translation>
    </message>
    <message>
        <source>{name} includes a header of the build that its rule does not declare, or Bazel&apos;s cache is left from another configuration.</source>
        <translation>{name} bindet einen Header des Builds ein, den seine Regel nicht deklariert, oder Bazels Cache stammt von einer anderen Konfiguration.</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge`. If it stays, add the header&apos;s library to that rule&apos;s deps.</source>
        <translation>Führen Sie `bazel clean --expunge` aus. Bleibt es dabei, nehmen Sie die Bibliothek des Headers in die deps der Regel auf.</translation>
    </message>
    <message>
        <source>The code needs macOS {name}, and the build aims at an older one.</source>
        <translation>Der Code braucht macOS {name}, und der Build zielt auf ein älteres.</translation>
    </message>
    <message>
        <source>Add --macos_minimum_os={name} to bazel_flags.</source>
        <translation>Ergänzen Sie bazel_flags um --macos_minimum_os={name}.</translation>
    </message>
    <message>
        <source>The link fails on {name}: conda&apos;s compiler uses its own sysroot, which does not fit this system&apos;s C library.</source>
        <translation>Das Linken scheitert an {name}: condas Compiler nutzt ein eigenes Sysroot, das nicht zur C-Bibliothek dieses Systems passt.</translation>
    </message>
    <message>
        <source>Use the system&apos;s compiler outside the conda environment, or pass conda&apos;s sysroot with --linkopt=--sysroot.</source>
        <translation>Nehmen Sie den Compiler des Systems außerhalb der conda-Umgebung, oder übergeben Sie condas Sysroot mit --linkopt=--sysroot.</translation>
    </message>
    <message>
        <source>The linker looks for {name}, a path from the sysroot of a compiler that was not made for this system, such as conda&apos;s.</source>
        <translation>Der Linker sucht {name}, einen Pfad aus dem Sysroot eines Compilers, der nicht für dieses System gemacht ist, etwa dem von conda.</translation>
    </message>
    <message>
        <source>Use the system&apos;s compiler, or pass that compiler&apos;s sysroot with --linkopt=--sysroot.</source>
        <translation>Nehmen Sie den Compiler des Systems, oder übergeben Sie das Sysroot jenes Compilers mit --linkopt=--sysroot.</translation>
    </message>
    <message>
        <source>{name} is loaded too late to get its thread-local storage.</source>
        <translation>{name} wird zu spät geladen, um noch Thread-lokalen Speicher zu bekommen.</translation>
    </message>
    <message>
        <source>Name it in LD_PRELOAD, or import TensorFlow before other packages.</source>
        <translation>Nennen Sie es in LD_PRELOAD, oder importieren Sie TensorFlow vor anderen Paketen.</translation>
    </message>
    <message>
        <source>The library lib{name} is not installed, or not in the version that is asked for.</source>
        <translation>Die Bibliothek lib{name} ist nicht installiert, oder nicht in der verlangten Version.</translation>
    </message>
    <message>
        <source>Install {package}, or what your system calls it. If it is there already, put its folder on the library path.</source>
        <translation>Installieren Sie {package}, oder wie es auf Ihrem System heißt. Ist es schon da, nehmen Sie seinen Ordner in den Bibliothekspfad auf.</translation>
    </message>
    <message>
        <source>The loader cannot find {name}.</source>
        <translation>Der Lader findet {name} nicht.</translation>
    </message>
    <message>
        <source>Install it, or put its folder on LD_LIBRARY_PATH. Within a build, pass that on with --action_env and --host_action_env.</source>
        <translation>Installieren Sie es, oder nehmen Sie seinen Ordner in LD_LIBRARY_PATH auf. In einem Build reichen Sie das mit --action_env und --host_action_env weiter.</translation>
    </message>
    <message>
        <source>The linker cannot find lib{name}.</source>
        <translation>Der Linker findet lib{name} nicht.</translation>
    </message>
    <message>
        <source>Install its development package, or name its folder with --linkopt=-L.</source>
        <translation>Installieren Sie das Entwicklungspaket, oder nennen Sie den Ordner mit --linkopt=-L.</translation>
    </message>
    <message>
        <source>A program or library was built for glibc {name}, and this system&apos;s is older.</source>
        <translation>Ein Programm oder eine Bibliothek wurde für glibc {name} gebaut, und die dieses Systems ist älter.</translation>
    </message>
    <message>
        <source>Build that program on this system, or use a newer system or container.</source>
        <translation>Bauen Sie das Programm auf diesem System, oder nehmen Sie ein neueres System oder einen Container.</translation>
    </message>
    <message>
        <source>{name} is in {library}, which is not linked in.</source>
        <translation>{name} steckt in {library}, das nicht mitgelinkt wird.</translation>
    </message>
    <message>
        <source>Add --linkopt={flag} and --host_linkopt={flag} to bazel_flags.</source>
        <translation>Ergänzen Sie bazel_flags um --linkopt={flag} und --host_linkopt={flag}.</translation>
    </message>
    <message>
        <source>{name} belongs to {library}. The copy that is linked or loaded lacks it, being another version or built with other flags than its headers.</source>
        <translation>{name} gehört zu {library}. Der gelinkten oder geladenen Kopie fehlt es, weil sie eine andere Version ist oder mit anderen Flags als ihre Header gebaut wurde.</translation>
    </message>
    <message>
        <source>Use only the bundled {library}: keep other copies out of the system libraries and the search paths, and give all code the same -std and ABI flags.</source>
        <translation>Verwenden Sie nur das mitgelieferte {library}: Halten Sie andere Kopien aus den Systembibliotheken und Suchpfaden heraus, und geben Sie allem Code dieselben -std- und ABI-Flags.</translation>
    </message>
    <message>
        <source>{name} is missing from the C++ runtime that is linked or loaded, which is older than the compiler&apos;s or of another ABI.</source>
        <translation>{name} fehlt in der gelinkten oder geladenen C++-Laufzeit, die älter als die des Compilers ist oder eine andere ABI hat.</translation>
    </message>
    <message>
        <source>Use one compiler with its own libstdc++ throughout, and the same _GLIBCXX_USE_CXX11_ABI.</source>
        <translation>Verwenden Sie durchweg einen Compiler mit seiner eigenen libstdc++ und dasselbe _GLIBCXX_USE_CXX11_ABI.</translation>
    </message>
    <message>
        <source>{name} is a library&apos;s code for this CPU, and its BUILD file leaves out the sources that hold it.</source>
        <translation>{name} ist der Code einer Bibliothek für diese CPU, und ihre BUILD-Datei lässt die Quellen dazu aus.</translation>
    </message>
    <message>
        <source>Add those sources to that BUILD file, or switch that optimization of the library off, or use a later release.</source>
        <translation>Nehmen Sie die Quellen in die BUILD-Datei auf, schalten Sie diese Optimierung der Bibliothek ab, oder nehmen Sie eine spätere Version.</translation>
    </message>
    <message>
        <source>{name} is defined twice in one link.</source>
        <translation>{name} ist in einem Linkvorgang doppelt definiert.</translation>
    </message>
    <message>
        <source>For old C code under GCC 10 or later, add --copt=-fcommon. Otherwise link only one copy of its library, or pass --linkopt=-Wl,--allow-multiple-definition.</source>
        <translation>Für alten C-Code unter GCC 10 oder neuer ergänzen Sie --copt=-fcommon. Sonst linken Sie nur eine Kopie der Bibliothek, oder übergeben Sie --linkopt=-Wl,--allow-multiple-definition.</translation>
    </message>
    <message>
        <source>An object that was compiled without -fPIC is linked into a shared library.</source>
        <translation>Ein ohne -fPIC übersetztes Objekt wird in eine gemeinsame Bibliothek gelinkt.</translation>
    </message>
    <message>
        <source>Add --copt=-fPIC and --host_copt=-fPIC to bazel_flags, or use a shared build of the library that holds it.</source>
        <translation>Ergänzen Sie bazel_flags um --copt=-fPIC und --host_copt=-fPIC, oder nehmen Sie die Bibliothek, die es enthält, als gemeinsame Bibliothek.</translation>
    </message>
    <message>
        <source>With debug data, the library outgrows what its file format can address.</source>
        <translation>Mit Debug-Daten wird die Bibliothek größer, als ihr Dateiformat adressieren kann.</translation>
    </message>
    <message>
        <source>The linker of this Xcode has a bug that TensorFlow&apos;s large libraries run into ({name}).</source>
        <translation>Der Linker dieses Xcode hat einen Fehler, auf den TensorFlows große Bibliotheken stoßen ({name}).</translation>
    </message>
    <message>
        <source>Update Xcode to 14.3 or later. With Xcode 15, add --linkopt=-ld_classic to bazel_flags.</source>
        <translation>Aktualisieren Sie Xcode auf 14.3 oder neuer. Mit Xcode 15 ergänzen Sie bazel_flags um --linkopt=-ld_classic.</translation>
    </message>
    <message>
        <source>The linker cannot handle what the compiler has made: binutils are too old for it.</source>
        <translation>Der Linker kommt mit dem Ergebnis des Compilers nicht zurecht: Die binutils sind dafür zu alt.</translation>
    </message>
    <message>
        <source>Use the binutils that belong to this compiler, or another linker with --linkopt=-fuse-ld=lld.</source>
        <translation>Nehmen Sie die binutils, die zu diesem Compiler gehören, oder einen anderen Linker mit --linkopt=-fuse-ld=lld.</translation>
    </message>
    <message>
        <source>A program or library is for another kind of CPU than the one that is to use it.</source>
        <translation>Ein Programm oder eine Bibliothek ist für eine andere Art von CPU als die, die es verwenden soll.</translation>
    </message>
    <message>
        <source>Use a Bazel, a Python and libraries that are all built for this machine&apos;s architecture, and a --cpu that agrees.</source>
        <translation>Nehmen Sie ein Bazel, ein Python und Bibliotheken, die alle für die Architektur dieses Rechners gebaut sind, und ein dazu passendes --cpu.</translation>
    </message>
    <message>
        <source>GNU&apos;s libtool comes before Apple&apos;s on PATH.</source>
        <translation>GNUs libtool steht im PATH vor dem von Apple.</translation>
    </message>
    <message>
        <source>Take it off PATH, then run `bazel clean --expunge`.</source>
        <translation>Nehmen Sie es aus dem PATH, und führen Sie dann `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>A script has Windows line ends.</source>
        <translation>Ein Skript hat Windows-Zeilenenden.</translation>
    </message>
    <message>
        <source>Check the source out again with core.autocrlf=false.</source>
        <translation>Checken Sie den Quelltext mit core.autocrlf=false neu aus.</translation>
    </message>
    <message>
        <source>Bazel finds no Java, or one of another version than it needs.</source>
        <translation>Bazel findet kein Java, oder eines in einer anderen Version, als es braucht.</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel was made for and point JAVA_HOME at it, or use an official Bazel, which brings its own.</source>
        <translation>Installieren Sie das JDK, für das dieses Bazel gemacht wurde, und setzen Sie JAVA_HOME darauf, oder nehmen Sie ein offizielles Bazel, das sein eigenes mitbringt.</translation>
    </message>
    <message>
        <source>The compiler is ccache, which cannot reach its folder from within Bazel&apos;s actions.</source>
        <translation>Der Compiler ist ccache, das aus Bazels Aktionen heraus seinen Ordner nicht erreicht.</translation>
    </message>
    <message>
        <source>Name the real compiler, or pass --action_env=CCACHE_DISABLE=1.</source>
        <translation>Nennen Sie den echten Compiler, oder übergeben Sie --action_env=CCACHE_DISABLE=1.</translation>
    </message>
    <message>
        <source>Bazel&apos;s sandbox does not work on this system.</source>
        <translation>Bazels Sandbox funktioniert auf diesem System nicht.</translation>
    </message>
    <message>
        <source>Add --spawn_strategy=local to bazel_flags.</source>
        <translation>Ergänzen Sie bazel_flags um --spawn_strategy=local.</translation>
    </message>
    <message>
        <source>A script uses an option of GNU {name}, which this system&apos;s {name} lacks.</source>
        <translation>Ein Skript nutzt eine Option von GNU {name}, die dem {name} dieses Systems fehlt.</translation>
    </message>
    <message>
        <source>Install GNU coreutils, or the GNU package that has {name}, and put its gnubin folder first on PATH.</source>
        <translation>Installieren Sie die GNU coreutils oder das GNU-Paket mit {name}, und stellen Sie dessen Ordner gnubin an den Anfang des PATH.</translation>
    </message>
    <message>
        <source>The build calls {name}, which is not on its PATH.</source>
        <translation>Der Build ruft {name} auf, das nicht in seinem PATH liegt.</translation>
    </message>
    <message>
        <source>Install the package {package}, or put its folder on the build&apos;s PATH, then resume.</source>
        <translation>Installieren Sie das Paket {package}, oder nehmen Sie seinen Ordner in den PATH des Builds auf, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>The chosen Python lacks wheel or setuptools, or has very old ones.</source>
        <translation>Dem gewählten Python fehlt wheel oder setuptools, oder sie sind sehr alt.</translation>
    </message>
    <message>
        <source>Run `pip install --upgrade wheel setuptools` with that same Python, then resume.</source>
        <translation>Führen Sie `pip install --upgrade wheel setuptools` mit genau diesem Python aus, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>The module {name} is missing: Python {python} removed it, and some systems package it apart before that.</source>
        <translation>Das Modul {name} fehlt: Python {python} hat es entfernt, und manche Systeme paketieren es schon vorher getrennt.</translation>
    </message>
    <message>
        <source>Choose a Python older than {python}, with its system packages, or install {substitute} into this one.</source>
        <translation>Wählen Sie ein Python vor {python} samt seinen Systempaketen, oder installieren Sie {substitute} in dieses.</translation>
    </message>
    <message>
        <source>This Python was built without its module {name}.</source>
        <translation>Dieses Python wurde ohne sein Modul {name} gebaut.</translation>
    </message>
    <message>
        <source>Install {package} and build that Python again, or choose another Python.</source>
        <translation>Installieren Sie {package} und bauen Sie das Python neu, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>The Python that the build runs cannot import {name}.</source>
        <translation>Das Python, das der Build ausführt, kann {name} nicht importieren.</translation>
    </message>
    <message>
        <source>Run `pip install {package}` with that same Python, then resume.</source>
        <translation>Führen Sie `pip install {package}` mit genau diesem Python aus, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>Run `pip install {name}` with that same Python, then resume.</source>
        <translation>Führen Sie `pip install {name}` mit genau diesem Python aus, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>This Python has removed {name}, which the release or one of its requirements still uses.</source>
        <translation>Dieses Python hat {name} entfernt, das die Version oder eine ihrer Abhängigkeiten noch verwendet.</translation>
    </message>
    <message>
        <source>A script is run by another version of Python than it was written for.</source>
        <translation>Ein Skript läuft unter einer anderen Python-Version als der, für die es geschrieben wurde.</translation>
    </message>
    <message>
        <source>Choose a Python that this release was tested with, and see that a plain `python` on PATH is that one.</source>
        <translation>Wählen Sie ein Python, mit dem diese Version getestet wurde, und achten Sie darauf, dass ein einfaches `python` im PATH genau dieses ist.</translation>
    </message>
    <message>
        <source>The build has imported an installed TensorFlow, Keras or Estimator, which does not fit this source and fails on {name}.</source>
        <translation>Der Build hat ein installiertes TensorFlow, Keras oder Estimator importiert, das nicht zu diesem Quelltext passt und an {name} scheitert.</translation>
    </message>
    <message>
        <source>Uninstall those packages from the chosen Python, or build in a fresh environment.</source>
        <translation>Deinstallieren Sie diese Pakete aus dem gewählten Python, oder bauen Sie in einer frischen Umgebung.</translation>
    </message>
    <message>
        <source>The installed {package} has no {name}, so it is another version than this release expects.</source>
        <translation>Das installierte {package} hat kein {name}; es ist also eine andere Version, als erwartet wird.</translation>
    </message>
    <message>
        <source>Install the version of {package} that the release&apos;s setup.py or lock file names, best in a fresh environment.</source>
        <translation>Installieren Sie die Version von {package}, die setup.py oder die Lock-Datei nennt, am besten in einer frischen Umgebung.</translation>
    </message>
    <message>
        <source>The installed {package} does not agree with the packages around it about {name}.</source>
        <translation>Das installierte {package} ist sich mit den Paketen um es herum über {name} uneins.</translation>
    </message>
    <message>
        <source>The configuration names no Python that works.</source>
        <translation>Die Konfiguration nennt kein funktionierendes Python.</translation>
    </message>
    <message>
        <source>Configure again with the full path of the Python to build for.</source>
        <translation>Konfigurieren Sie neu mit dem vollen Pfad des Python, für das gebaut werden soll.</translation>
    </message>
    <message>
        <source>Python runs in the C locale, and has met a character beyond ASCII.</source>
        <translation>Python läuft in der C-Locale und ist auf ein Zeichen jenseits von ASCII gestoßen.</translation>
    </message>
    <message>
        <source>Pass --action_env=LC_ALL=C.UTF-8, and keep such characters out of the paths.</source>
        <translation>Übergeben Sie --action_env=LC_ALL=C.UTF-8, und halten Sie solche Zeichen aus den Pfaden heraus.</translation>
    </message>
    <message>
        <source>The lock file does not have the packages that pip picks for this Python and platform.</source>
        <translation>Die Lock-Datei enthält nicht die Pakete, die pip für dieses Python und diese Plattform wählt.</translation>
    </message>
    <message>
        <source>Renew it with `bazel run //ci/official/requirements_updater:requirements.update`.</source>
        <translation>Erneuern Sie sie mit `bazel run //ci/official/requirements_updater:requirements.update`.</translation>
    </message>
    <message>
        <source>pip finds no {name} for this Python and platform.</source>
        <translation>pip findet kein {name} für dieses Python und diese Plattform.</translation>
    </message>
    <message>
        <source>Use a Python of the release&apos;s era and a current pip, or loosen that requirement. Check too that pip reaches its index.</source>
        <translation>Nehmen Sie ein Python aus der Zeit der Version und ein aktuelles pip, oder lockern Sie die Anforderung. Prüfen Sie auch, ob pip seinen Index erreicht.</translation>
    </message>
    <message>
        <source>pip found no wheel of {name} for this Python and platform, and building it from source failed.</source>
        <translation>pip fand kein Wheel von {name} für dieses Python und diese Plattform, und der Bau aus dem Quelltext scheiterte.</translation>
    </message>
    <message>
        <source>Use a Python or a version of {name} for which there is a wheel, or install the development files that it needs.</source>
        <translation>Nehmen Sie ein Python oder eine Version von {name}, für die es ein Wheel gibt, oder installieren Sie die nötigen Entwicklungsdateien.</translation>
    </message>
    <message>
        <source>The wheel has no kernels for this GPU, and the driver rejects its PTX.</source>
        <translation>Das Wheel hat keine Kernel für diese GPU, und der Treiber lehnt sein PTX ab.</translation>
    </message>
    <message>
        <source>Rebuild with this card&apos;s compute capability and a CUDA that knows it (sm_120 and CUDA 12.8 for RTX 50), and update the driver.</source>
        <translation>Bauen Sie neu mit der Compute Capability dieser Karte und einem CUDA, das sie kennt (sm_120 und CUDA 12.8 für RTX 50), und aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>Bazel found no complete Xcode, so the toolchain that it made has no {name}.</source>
        <translation>Bazel fand kein vollständiges Xcode; der Toolchain, die es erstellt hat, fehlt daher {name}.</translation>
    </message>
    <message>
        <source>Bazel asks for the SDK {name}, which this Xcode does not have.</source>
        <translation>Bazel verlangt das SDK {name}, das dieses Xcode nicht hat.</translation>
    </message>
    <message>
        <source>The Android NDK or SDK is not configured, or is a version that this Bazel cannot use.</source>
        <translation>Das Android-NDK oder -SDK ist nicht konfiguriert oder hat eine Version, die dieses Bazel nicht nutzen kann.</translation>
    </message>
    <message>
        <source>This Bazel does not read the release&apos;s toolchain files as they are meant, so its version is newer or older than the source expects.</source>
        <translation>Dieses Bazel liest die Toolchain-Dateien der Version nicht so, wie sie gemeint sind; es ist also neuer oder älter, als der Quelltext erwartet.</translation>
    </message>
    <message>
        <source>Use the Bazel that this release was tested with, and run `bazel clean --expunge`.</source>
        <translation>Nehmen Sie das Bazel, mit dem diese Version getestet wurde, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>The build has no toolchain for {name} on this platform.</source>
        <translation>Der Build hat auf dieser Plattform keine Toolchain für {name}.</translation>
    </message>
    <message>
        <source>Check --cpu and that the compiler is installed. If this release does not know your CPU, add it to the toolchain&apos;s definition or use a later release.</source>
        <translation>Prüfen Sie --cpu und ob der Compiler installiert ist. Kennt diese Version Ihre CPU nicht, ergänzen Sie sie in der Definition der Toolchain oder nehmen Sie eine spätere Version.</translation>
    </message>
    <message>
        <source>A library&apos;s BUILD file chooses its {name} by platform, and has no case for this CPU or system.</source>
        <translation>Die BUILD-Datei einer Bibliothek wählt ihr {name} nach Plattform und hat keinen Fall für diese CPU oder dieses System.</translation>
    </message>
    <message>
        <source>Give a --cpu that it lists, add a default condition to that select(), or leave the library out (XNNPACK: --define=tflite_with_xnnpack=false).</source>
        <translation>Geben Sie ein --cpu an, das sie aufführt, ergänzen Sie das select() um eine Standardbedingung, oder lassen Sie die Bibliothek weg (XNNPACK: --define=tflite_with_xnnpack=false).</translation>
    </message>
    <message>
        <source>Two of the command&apos;s options select different {name} for one rule.</source>
        <translation>Zwei Optionen des Befehls wählen für eine Regel verschiedene {name}.</translation>
    </message>
    <message>
        <source>Drop one of the two configurations that the message lists. If you asked for neither, use the Bazel that this release was tested with.</source>
        <translation>Lassen Sie eine der beiden Konfigurationen weg, die die Meldung nennt. Haben Sie keine verlangt, nehmen Sie das Bazel, mit dem diese Version getestet wurde.</translation>
    </message>
    <message>
        <source>This Bazel does not know {name}, so its version is newer or older than the source expects.</source>
        <translation>Dieses Bazel kennt {name} nicht; es ist also neuer oder älter, als der Quelltext erwartet.</translation>
    </message>
    <message>
        <source>Use the Bazel version in .bazelversion, for example through Bazelisk, and run `bazel clean --expunge`.</source>
        <translation>Nehmen Sie die Bazel-Version aus .bazelversion, etwa über Bazelisk, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>The build files and this Bazel disagree about {name}, so the Bazel version is newer or older than the source expects.</source>
        <translation>Die Build-Dateien und dieses Bazel sind sich über {name} uneins; Bazel ist also neuer oder älter, als der Quelltext erwartet.</translation>
    </message>
    <message>
        <source>The build files use Starlark that this Bazel does not accept, so the Bazel version is newer or older than the source expects.</source>
        <translation>Die Build-Dateien nutzen Starlark, das dieses Bazel nicht annimmt; Bazel ist also neuer oder älter, als der Quelltext erwartet.</translation>
    </message>
    <message>
        <source>The checkout has not been configured, or what that generated is out of date.</source>
        <translation>Der Quelltext wurde nicht konfiguriert, oder das dabei Erzeugte ist veraltet.</translation>
    </message>
    <message>
        <source>{name} was not generated, so the configuration does not fit this source or this command.</source>
        <translation>{name} wurde nicht erzeugt; die Konfiguration passt also nicht zu diesem Quelltext oder diesem Befehl.</translation>
    </message>
    <message>
        <source>Configure again in this release&apos;s own way, with the same accelerator as the command, and run `bazel clean --expunge`.</source>
        <translation>Konfigurieren Sie neu, wie diese Version es vorsieht, mit demselben Beschleuniger wie im Befehl, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>A BUILD file uses {name}, which is not visible to it.</source>
        <translation>Eine BUILD-Datei verwendet {name}, das für sie nicht sichtbar ist.</translation>
    </message>
    <message>
        <source>Add --check_visibility=false to bazel_flags, and check that Bazel is the version in .bazelversion.</source>
        <translation>Ergänzen Sie bazel_flags um --check_visibility=false, und prüfen Sie, ob Bazel die Version aus .bazelversion ist.</translation>
    </message>
    <message>
        <source>A folder of headers that the configuration copies is empty or missing, usually CUDA&apos;s, ROCm&apos;s or Python&apos;s.</source>
        <translation>Ein Ordner mit Headern, den die Konfiguration kopiert, ist leer oder fehlt, meist der von CUDA, ROCm oder Python.</translation>
    </message>
    <message>
        <source>Install the development files of the part that the line names, check its path, and configure again.</source>
        <translation>Installieren Sie die Entwicklungsdateien des Teils, den die Zeile nennt, prüfen Sie seinen Pfad, und konfigurieren Sie neu.</translation>
    </message>
    <message>
        <source>conda-forge&apos;s Bazel expects its files to be dated nine years ahead, and they have lost those dates.</source>
        <translation>Das Bazel von conda-forge erwartet, dass seine Dateien neun Jahre vordatiert sind, und sie haben dieses Datum verloren.</translation>
    </message>
    <message>
        <source>Run `find {folder} -type f -exec touch -m -d &apos;+10 years&apos; {} +`.</source>
        <translation>Führen Sie `find {folder} -type f -exec touch -m -d &apos;+10 years&apos; {} +` aus.</translation>
    </message>
    <message>
        <source>The files that Bazel has unpacked for itself were changed or removed.</source>
        <translation>Die Dateien, die Bazel für sich entpackt hat, wurden verändert oder entfernt.</translation>
    </message>
    <message>
        <source>Delete {folder}, and Bazel unpacks them again.</source>
        <translation>Löschen Sie {folder}; Bazel entpackt sie dann neu.</translation>
    </message>
    <message>
        <source>What Bazel has stored no longer fits the machine, or was damaged.</source>
        <translation>Was Bazel gespeichert hat, passt nicht mehr zum Rechner oder wurde beschädigt.</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge`, or delete Bazel&apos;s working folder, and configure again. Keep that folder on a local disk.</source>
        <translation>Führen Sie `bazel clean --expunge` aus oder löschen Sie Bazels Arbeitsordner, und konfigurieren Sie neu. Halten Sie den Ordner auf einer lokalen Platte.</translation>
    </message>
    <message>
        <source>A patch does not fit the files that it is for.</source>
        <translation>Ein Patch passt nicht zu den Dateien, für die er ist.</translation>
    </message>
    <message>
        <source>Use the archive and the patch of one release, check out without changing line ends, and run `bazel clean --expunge`.</source>
        <translation>Nehmen Sie Archiv und Patch aus derselben Version, checken Sie ohne Änderung der Zeilenenden aus, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>The build may not write or run {name}.</source>
        <translation>Der Build darf {name} nicht schreiben oder ausführen.</translation>
    </message>
    <message>
        <source>Give your user that right, for example after a build as root, or move the build to a disk that allows writing and running.</source>
        <translation>Geben Sie Ihrem Benutzer das Recht dazu, etwa nach einem Build als root, oder verlegen Sie den Build auf eine Platte, die Schreiben und Ausführen erlaubt.</translation>
    </message>
    <message>
        <source>The build has reached the limit on open files.</source>
        <translation>Der Build hat die Grenze für offene Dateien erreicht.</translation>
    </message>
    <message>
        <source>Raise it with `ulimit -n`, or run fewer jobs.</source>
        <translation>Erhöhen Sie sie mit `ulimit -n`, oder lassen Sie weniger Jobs laufen.</translation>
    </message>
    <message>
        <source>A command line is longer than the system allows.</source>
        <translation>Eine Befehlszeile ist länger, als das System erlaubt.</translation>
    </message>
    <message>
        <source>Use shorter paths for the checkout and bazel_root, and a smaller environment.</source>
        <translation>Nehmen Sie kürzere Pfade für den Quelltext und bazel_root und eine kleinere Umgebung.</translation>
    </message>
    <message>
        <source>A compiler was killed, which the kernel does when memory runs out.</source>
        <translation>Ein Compiler wurde beendet, was der Kernel tut, wenn der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>The compiler has run into a bug of its own.</source>
        <translation>Der Compiler ist auf einen eigenen Fehler gestoßen.</translation>
    </message>
    <message>
        <source>Choose another version of that compiler; for nvcc, another CUDA.</source>
        <translation>Wählen Sie eine andere Version dieses Compilers; bei nvcc ein anderes CUDA.</translation>
    </message>
    <message>
        <source>Install it, or put its folder on the build&apos;s PATH, then resume.</source>
        <translation>Installieren Sie es, oder nehmen Sie seinen Ordner in den PATH des Builds auf, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>{name} is not among the headers that this compile can see: a rule lacks a dependency, or an include path is missing.</source>
        <translation>{name} gehört nicht zu den Headern, die diese Übersetzung sieht: Einer Regel fehlt eine Abhängigkeit, oder ein Include-Pfad fehlt.</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge` and configure again. If it stays, add the library that has it to the rule&apos;s deps, or its folder to the include path.</source>
        <translation>Führen Sie `bazel clean --expunge` aus und konfigurieren Sie neu. Bleibt es dabei, nehmen Sie die Bibliothek in die deps der Regel oder ihren Ordner in den Include-Pfad auf.</translation>
    </message>
    <message>
        <source>The code refuses this compiler or platform, and says: {name}</source>
        <translation>Der Code lehnt diesen Compiler oder diese Plattform ab und sagt: {name}</translation>
    </message>
    <message>
        <source>Meet that condition, or leave out the library that sets it.</source>
        <translation>Erfüllen Sie diese Bedingung, oder lassen Sie die Bibliothek weg, die sie stellt.</translation>
    </message>
    <message>
        <source>The bundled protobuf does not fit the headers that it is compiled with, which are probably those of another protobuf.</source>
        <translation>Das mitgelieferte protobuf passt nicht zu den Headern, mit denen es übersetzt wird; sie stammen vermutlich von einem anderen protobuf.</translation>
    </message>
    <message>
        <source>The error is in the system&apos;s {file}, so the compiler&apos;s libraries or the SDK are newer or older than this release expects.</source>
        <translation>Der Fehler liegt in {file} des Systems; die Bibliotheken des Compilers oder das SDK sind also neuer oder älter, als diese Version erwartet.</translation>
    </message>
    <message>
        <source>Use the compiler that this release was tested with, and headers of the same age.</source>
        <translation>Nehmen Sie den Compiler, mit dem diese Version getestet wurde, und gleich alte Header.</translation>
    </message>
    <message>
        <source>nvcc rejects {file}, so this CUDA or its host compiler is not one that the code was written for.</source>
        <translation>nvcc lehnt {file} ab; dieses CUDA oder sein Host-Compiler ist also keiner, für den der Code geschrieben wurde.</translation>
    </message>
    <message>
        <source>This compiler rejects {file}. Either it is not one that the release was tested with, or this commit is broken.</source>
        <translation>Dieser Compiler lehnt {file} ab. Entweder wurde die Version nicht mit ihm getestet, oder dieser Commit ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Use the tested compiler, and the latest patch release rather than a development commit.</source>
        <translation>Nehmen Sie den getesteten Compiler und die letzte Patch-Version statt eines Entwicklungsstands.</translation>
    </message>
    <message>
        <source>No library that is linked or loaded defines {name}. Its own is left out, or was built with other flags or another Bazel.</source>
        <translation>Keine gelinkte oder geladene Bibliothek definiert {name}. Die zuständige fehlt oder wurde mit anderen Flags oder einem anderen Bazel gebaut.</translation>
    </message>
    <message>
        <source>Link the library that has it, and build everything afresh with one compiler, one set of flags and the Bazel in .bazelversion.</source>
        <translation>Linken Sie die Bibliothek, die es enthält, und bauen Sie alles neu mit einem Compiler, einem Satz Flags und dem Bazel aus .bazelversion.</translation>
    </message>
    <message>
        <source>A program that the build had just made crashed while it ran for {name}.</source>
        <translation>Ein Programm, das der Build gerade erstellt hatte, stürzte ab, als es für {name} lief.</translation>
    </message>
    <message>
        <source>Use the tested compiler without extra optimization flags, and keep other copies of protobuf and TensorFlow out of the search paths.</source>
        <translation>Nehmen Sie den getesteten Compiler ohne zusätzliche Optimierungsflags, und halten Sie andere Kopien von protobuf und TensorFlow aus den Suchpfaden heraus.</translation>
    </message>
    <message>
        <source>A build file uses {name} without loading it. Either this commit is broken, or it was written for another Bazel.</source>
        <translation>Eine Build-Datei verwendet {name}, ohne es zu laden. Entweder ist dieser Commit fehlerhaft, oder er wurde für ein anderes Bazel geschrieben.</translation>
    </message>
    <message>
        <source>Use a clean checkout of one release with the Bazel in .bazelversion, run `bazel clean --expunge`, and configure again.</source>
        <translation>Nehmen Sie einen sauberen Stand einer Version mit dem Bazel aus .bazelversion, führen Sie `bazel clean --expunge` aus, und konfigurieren Sie neu.</translation>
    </message>
    <message>
        <source>The build asks for {name}, which this source does not have: the command, the configuration and the checkout are not of one release.</source>
        <translation>Der Build verlangt {name}, das dieser Quelltext nicht hat: Befehl, Konfiguration und Quelltext stammen nicht aus derselben Version.</translation>
    </message>
    <message>
        <source>Leave --config=monolithic and USE_PYWRAP_RULES out.</source>
        <translation>Lassen Sie --config=monolithic und USE_PYWRAP_RULES weg.</translation>
    </message>
    <message>
        <source>On ARM, the bundled Abseil includes arm_neon.h in GPU code, and nvcc cannot read that header.</source>
        <translation>Auf ARM bindet das mitgelieferte Abseil arm_neon.h in GPU-Code ein, und nvcc kann diesen Header nicht lesen.</translation>
    </message>
    <message>
        <source>Let Clang compile the GPU code, or patch Abseil&apos;s config.h so that it leaves NEON off under nvcc.</source>
        <translation>Lassen Sie Clang den GPU-Code übersetzen, oder patchen Sie Abseils config.h so, dass NEON unter nvcc aus bleibt.</translation>
    </message>
    <message>
        <source>On POWER, nvcc 10 and older do not know the __ieee128 that glibc 2.26 and later use.</source>
        <translation>Auf POWER kennen nvcc 10 und ältere das __ieee128 nicht, das glibc 2.26 und neuere verwenden.</translation>
    </message>
    <message>
        <source>Use CUDA 11 or later, or have nvcc pass -mno-float128 to GCC.</source>
        <translation>Nehmen Sie CUDA 11 oder neuer, oder lassen Sie nvcc -mno-float128 an GCC weitergeben.</translation>
    </message>
    <message>
        <source>The BUILD file of the bundled libpng leaves out its sources for POWER.</source>
        <translation>Die BUILD-Datei des mitgelieferten libpng lässt seine Quellen für POWER aus.</translation>
    </message>
    <message>
        <source>Add the sources in libpng&apos;s powerpc folder to third_party/png.BUILD, or use a later release.</source>
        <translation>Nehmen Sie die Quellen aus libpngs Ordner powerpc in third_party/png.BUILD auf, oder nehmen Sie eine spätere Version.</translation>
    </message>
    <message>
        <source>GCC 10.3 crashes in &lt;chrono&gt; when nvcc drives it.</source>
        <translation>GCC 10.3 stürzt in &lt;chrono&gt; ab, wenn nvcc es aufruft.</translation>
    </message>
    <message>
        <source>Use GCC 9 as the host compiler.</source>
        <translation>Nehmen Sie GCC 9 als Host-Compiler.</translation>
    </message>
    <message>
        <source>The package wheel 0.40 and later rejects how this release writes its requirement of tensorflow-io-gcs-filesystem.</source>
        <translation>Das Paket wheel lehnt ab 0.40 ab, wie diese Version ihre Abhängigkeit von tensorflow-io-gcs-filesystem schreibt.</translation>
    </message>
    <message>
        <source>Install &apos;wheel&lt;0.40&apos; into the chosen Python.</source>
        <translation>Installieren Sie &apos;wheel&lt;0.40&apos; in das gewählte Python.</translation>
    </message>
    <message>
        <source>zlib&apos;s site removes each release when the next comes out, and the mirror has failed too.</source>
        <translation>Die Website von zlib entfernt jede Version, wenn die nächste erscheint, und auch der Spiegel hat versagt.</translation>
    </message>
    <message>
        <source>Download the archive from zlib.net/fossils into a --distdir folder, or use a later patch release.</source>
        <translation>Laden Sie das Archiv von zlib.net/fossils in einen --distdir-Ordner, oder nehmen Sie eine spätere Patch-Version.</translation>
    </message>
    <message>
        <source>The linker of Xcode 14.1 and 14.2 cannot read the largest library of this release.</source>
        <translation>Der Linker von Xcode 14.1 und 14.2 kann die größte Bibliothek dieser Version nicht lesen.</translation>
    </message>
    <message>
        <source>Update Xcode to 14.3 or later.</source>
        <translation>Aktualisieren Sie Xcode auf 14.3 oder neuer.</translation>
    </message>
    <message>
        <source>it needs cuDNN 8 and there is none for CUDA 13</source>
        <translation>es braucht cuDNN 8, und das gibt es für CUDA 13 nicht</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Python wheel</source>
        <translation>Python-Wheel</translation>
    </message>
    <message>
        <source>For pip install and import tensorflow.</source>
        <translation>Für pip install und import tensorflow.</translation>
    </message>
    <message>
        <source>libtensorflow, the C library</source>
        <translation>libtensorflow, die C-Bibliothek</translation>
    </message>
    <message>
        <source>For C, and for the bindings of Go, Rust, Java and others.</source>
        <translation>Für C und für die Anbindungen von Go, Rust, Java und anderen.</translation>
    </message>
    <message>
        <source>C++ library</source>
        <translation>C++-Bibliothek</translation>
    </message>
    <message>
        <source>libtensorflow_cc with its headers, to load and run models from C++.</source>
        <translation>libtensorflow_cc mit seinen Headern, um Modelle aus C++ zu laden und auszuführen.</translation>
    </message>
    <message>
        <source>TensorFlow Lite C library</source>
        <translation>C-Bibliothek von TensorFlow Lite</translation>
    </message>
    <message>
        <source>The small runtime for .tflite models, with a stable interface.</source>
        <translation>Die kleine Laufzeit für .tflite-Modelle, mit stabiler Schnittstelle.</translation>
    </message>
    <message>
        <source>TensorFlow Lite C++ library</source>
        <translation>C++-Bibliothek von TensorFlow Lite</translation>
    </message>
    <message>
        <source>The same runtime with its whole C++ interface.</source>
        <translation>Dieselbe Laufzeit mit ihrer ganzen C++-Schnittstelle.</translation>
    </message>
    <message>
        <source>TensorFlow Lite benchmark tool</source>
        <translation>Benchmark-Werkzeug von TensorFlow Lite</translation>
    </message>
    <message>
        <source>benchmark_model, which times a .tflite model on a device.</source>
        <translation>benchmark_model, das ein .tflite-Modell auf einem Gerät misst.</translation>
    </message>
    <message>
        <source>My own Bazel targets</source>
        <translation>Eigene Bazel-Ziele</translation>
    </message>
    <message>
        <source>Any labels. Their output files are saved.</source>
        <translation>Beliebige Labels. Ihre Ausgabedateien werden gespeichert.</translation>
    </message>
    <message>
        <source>The labels to build, such as //tensorflow/core:framework.</source>
        <translation>Die zu bauenden Labels, etwa //tensorflow/core:framework.</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>For another system, Bazel uses the toolchain that the release names. Android needs the NDK.</source>
        <translation>Für ein anderes System nimmt Bazel die Toolchain, die die Version nennt. Android braucht das NDK.</translation>
    </message>
    <message>
        <source>This kind of machine</source>
        <translation>Rechnern wie diesem</translation>
    </message>
    <message>
        <source>64-bit ARM Linux</source>
        <translation>64-Bit-ARM-Linux</translation>
    </message>
    <message>
        <source>32-bit ARM Linux</source>
        <translation>32-Bit-ARM-Linux</translation>
    </message>
    <message>
        <source>Android on 64-bit ARM</source>
        <translation>Android auf 64-Bit-ARM</translation>
    </message>
    <message>
        <source>Android on 32-bit ARM</source>
        <translation>Android auf 32-Bit-ARM</translation>
    </message>
    <message>
        <source>Android on x86-64, as in the emulator</source>
        <translation>Android auf x86-64, wie im Emulator</translation>
    </message>
    <message>
        <source>The build runs this Python, and a wheel is made for it.</source>
        <translation>Der Build führt dieses Python aus, und ein Wheel wird dafür gemacht.</translation>
    </message>
    <message>
        <source>Which kind of processor the result can compute on.</source>
        <translation>Auf welcher Art von Prozessor das Ergebnis rechnen kann.</translation>
    </message>
    <message>
        <source>The result runs only on these AMD chips. Each one adds build time.</source>
        <translation>Das Ergebnis läuft nur auf diesen AMD-Chips. Jeder verlängert den Build.</translation>
    </message>
    <message>
        <source>Which CPUs the result must run on.</source>
        <translation>Auf welchen CPUs das Ergebnis laufen muss.</translation>
    </message>
    <message>
        <source>For older systems, the code is compiled against their C library. auditwheel confirms and tags such a wheel.</source>
        <translation>Für ältere Systeme wird der Code gegen deren C-Bibliothek übersetzt. auditwheel bestätigt und kennzeichnet ein solches Wheel.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>The labels or patterns that a test run runs.</source>
        <translation>Die Labels oder Muster, die ein Testlauf ausführt.</translation>
    </message>
    <message>
        <source>Test filter</source>
        <translation>Testfilter</translation>
    </message>
    <message>
        <source>Runs only the cases of each test that match this pattern.</source>
        <translation>Führt von jedem Test nur die Fälle aus, die zu diesem Muster passen.</translation>
    </message>
    <message>
        <source>Verify the result</source>
        <translation>Ergebnis überprüfen</translation>
    </message>
    <message>
        <source>Use it once, away from the build, and check what it computes.</source>
        <translation>Es einmal abseits des Builds verwenden und prüfen, was es berechnet.</translation>
    </message>
    <message>
        <source>Keep Bazel ready</source>
        <translation>Bazel bereithalten</translation>
    </message>
    <message>
        <source>For this many minutes after a build, the next one starts at once; 0 for never. It is kept only while memory is plentiful.</source>
        <translation>So viele Minuten nach einem Build beginnt der nächste sofort; 0 für nie. Das gilt nur, solange reichlich Speicher frei ist.</translation>
    </message>
    <message>
        <source>A kernel for NEON&apos;s {name} extension is compiled without the flags that enable it.</source>
        <translation>Ein Kernel für NEONs Erweiterung {name} wird ohne die Flags übersetzt, die sie einschalten.</translation>
    </message>
    <message>
        <source>Use a later release, or leave XNNPACK out with --define=tflite_with_xnnpack=false. On 32-bit ARM, try --copt=-mfp16-format=ieee first.</source>
        <translation>Nehmen Sie eine spätere Version, oder lassen Sie XNNPACK mit --define=tflite_with_xnnpack=false weg. Auf 32-Bit-ARM versuchen Sie zuerst --copt=-mfp16-format=ieee.</translation>
    </message>
    <message>
        <source>From 2.14, TensorFlow needs the repository @{name}, which only its own WORKSPACE file sets up, and this workspace uses TensorFlow without it.</source>
        <translation>Ab 2.14 braucht TensorFlow das Repository @{name}, das nur seine eigene WORKSPACE-Datei anlegt, und dieser Workspace verwendet TensorFlow ohne es.</translation>
    </message>
    <message>
        <source>Copy the Python part of that release&apos;s WORKSPACE into yours, ahead of TensorFlow&apos;s other parts.</source>
        <translation>Übernehmen Sie den Python-Teil aus dem WORKSPACE dieser Version in Ihren, vor TensorFlows übrige Teile.</translation>
    </message>
    <message>
        <source>The BUILD file in use for {name} lacks what the release asks of it. That happens when it is taken from the system, since upstream no longer keeps those files up.</source>
        <translation>Der BUILD-Datei für {name} fehlt, was die Version von ihr verlangt. Das geschieht, wenn es vom System genommen wird, denn Upstream pflegt diese Dateien nicht mehr.</translation>
    </message>
    <message>
        <source>Take {name} out of system_libs (TF_SYSTEM_LIBS), or add what is missing to its file in third_party/systemlibs.</source>
        <translation>Entfernen Sie {name} aus system_libs (TF_SYSTEM_LIBS), oder ergänzen Sie das Fehlende in seiner Datei in third_party/systemlibs.</translation>
    </message>
    <message>
        <source>The installed {part} keeps {name} in another folder than this release expects, so two rules copy it.</source>
        <translation>Das installierte {part} hat {name} in einem anderen Ordner, als diese Version erwartet, sodass zwei Regeln es kopieren.</translation>
    </message>
    <message>
        <source>Use the version that the release was made for, or a later release.</source>
        <translation>Nehmen Sie das, wofür diese Version gemacht wurde, oder eine spätere Version.</translation>
    </message>
    <message>
        <source>A BUILD file names {name}, which the checkout lacks: either the checkout is incomplete, or this commit is broken.</source>
        <translation>Eine BUILD-Datei nennt {name}, das dem Quelltext fehlt: Entweder ist er unvollständig, oder dieser Commit ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Look for deleted files with `git status`. If there are none, use a release or a neighbouring commit.</source>
        <translation>Suchen Sie mit `git status` nach gelöschten Dateien. Gibt es keine, nehmen Sie eine Version oder einen benachbarten Commit.</translation>
    </message>
    <message>
        <source>./configure could not read the version of this Clang, which is usually a wrapper such as ccache, and crashed.</source>
        <translation>./configure konnte die Version dieses Clang nicht lesen, das meist ein Wrapper wie ccache ist, und stürzte ab.</translation>
    </message>
    <message>
        <source>Give the path of the real Clang, or let tfwizard configure the checkout.</source>
        <translation>Geben Sie den Pfad des echten Clang an, oder lassen Sie tfwizard den Quelltext konfigurieren.</translation>
    </message>
    <message>
        <source>The headers of Python {name} are not installed.</source>
        <translation>Die Header von Python {name} sind nicht installiert.</translation>
    </message>
    <message>
        <source>Install python{name}-dev, or choose a Python that has its headers.</source>
        <translation>Installieren Sie python{name}-dev, oder wählen Sie ein Python, das seine Header hat.</translation>
    </message>
    <message>
        <source>The constant {name} is declared but never defined, which before C++17 only an optimized build hides.</source>
        <translation>Die Konstante {name} ist deklariert, aber nie definiert, was vor C++17 nur ein optimierter Build verbirgt.</translation>
    </message>
    <message>
        <source>Build with optimization, or define the constant in its .cc file.</source>
        <translation>Bauen Sie mit Optimierung, oder definieren Sie die Konstante in ihrer .cc-Datei.</translation>
    </message>
    <message>
        <source>Bazel needs the user&apos;s name, and this environment has none, as in a container with an unknown user id.</source>
        <translation>Bazel braucht den Namen des Benutzers, und diese Umgebung hat keinen, wie in einem Container mit unbekannter Benutzer-ID.</translation>
    </message>
    <message>
        <source>Set the variable USER to any name.</source>
        <translation>Setzen Sie die Variable USER auf einen beliebigen Namen.</translation>
    </message>
    <message>
        <source>This git is too old for {name}, which Bazel uses to fetch a repository.</source>
        <translation>Dieses git ist zu alt für {name}, womit Bazel ein Repository holt.</translation>
    </message>
    <message>
        <source>Install git 2 or later.</source>
        <translation>Installieren Sie git 2 oder neuer.</translation>
    </message>
    <message>
        <source>A flag names {name} by its absolute path, which Bazel accepts only for the compiler&apos;s own folders.</source>
        <translation>Ein Flag nennt {name} mit absolutem Pfad, was Bazel nur für die eigenen Ordner des Compilers annimmt.</translation>
    </message>
    <message>
        <source>Take that -I or -isystem out of the flags and of CFLAGS, or pass the folder with --action_env=CPATH.</source>
        <translation>Entfernen Sie dieses -I oder -isystem aus den Flags und aus CFLAGS, oder übergeben Sie den Ordner mit --action_env=CPATH.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; reaches the compiler as one argument, though it is two.</source>
        <translation>„{name}“ kommt beim Compiler als ein Argument an, obwohl es zwei sind.</translation>
    </message>
    <message>
        <source>Give each word its own flag, or write a linker&apos;s flag as -Wl,FIRST,SECOND.</source>
        <translation>Geben Sie jedem Wort ein eigenes Flag, oder schreiben Sie ein Linker-Flag als -Wl,ERSTES,ZWEITES.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The server or container that builds, as `tfwizard-cli host` lists them. Without one, this machine does.</source>
        <translation>Der Server oder Container, der baut, wie `tfwizard-cli host` ihn auflistet. Ohne Angabe baut dieser Rechner.</translation>
    </message>
    <message>
        <source>The code bends a rule of C++, which this GCC enforces and the compiler that it was written with did not.</source>
        <translation>Der Code beugt eine Regel von C++, die dieser GCC durchsetzt, der Compiler, mit dem er geschrieben wurde, aber nicht.</translation>
    </message>
    <message>
        <source>Add --cxxopt=-fpermissive and --host_cxxopt=-fpermissive to bazel_flags, or build with Clang or a later release.</source>
        <translation>Fügen Sie --cxxopt=-fpermissive und --host_cxxopt=-fpermissive zu bazel_flags hinzu, oder bauen Sie mit Clang oder einem späteren Release.</translation>
    </message>
    <message>
        <source>The code needs C++{name}, and either a flag selects an older standard or the compiler is too old for it.</source>
        <translation>Der Code braucht C++{name}, und entweder wählt ein Flag einen älteren Standard, oder der Compiler ist dafür zu alt.</translation>
    </message>
    <message>
        <source>Add --cxxopt=-std=c++{name} and the same --host_cxxopt to bazel_flags, or choose a newer compiler.</source>
        <translation>Fügen Sie --cxxopt=-std=c++{name} und dasselbe als --host_cxxopt zu bazel_flags hinzu, oder wählen Sie einen neueren Compiler.</translation>
    </message>
    <message>
        <source>This GCC compiles C as C89 unless it is told otherwise.</source>
        <translation>Dieser GCC übersetzt C als C89, wenn ihm nichts anderes gesagt wird.</translation>
    </message>
    <message>
        <source>Add --conlyopt=-std=gnu11 and --host_conlyopt=-std=gnu11 to bazel_flags, or choose a newer compiler.</source>
        <translation>Fügen Sie --conlyopt=-std=gnu11 und --host_conlyopt=-std=gnu11 zu bazel_flags hinzu, oder wählen Sie einen neueren Compiler.</translation>
    </message>
    <message>
        <source>This compiler takes C for C23, which the bundled code predates.</source>
        <translation>Dieser Compiler versteht C als C23, und der mitgelieferte Code ist älter.</translation>
    </message>
    <message>
        <source>Add --conlyopt=-std=gnu17 and --host_conlyopt=-std=gnu17 to bazel_flags, or use an older compiler.</source>
        <translation>Fügen Sie --conlyopt=-std=gnu17 und --host_conlyopt=-std=gnu17 zu bazel_flags hinzu, oder verwenden Sie einen älteren Compiler.</translation>
    </message>
    <message>
        <source>The code uses C++ that this compiler is too old to handle.</source>
        <translation>Der Code verwendet C++, für das dieser Compiler zu alt ist.</translation>
    </message>
    <message>
        <source>Choose a newer compiler, best the one that this release was tested with.</source>
        <translation>Wählen Sie einen neueren Compiler, am besten den, mit dem dieses Release getestet wurde.</translation>
    </message>
    <message>
        <source>The module was compiled against the headers of another Python than the one that loads it, which lacks {name}.</source>
        <translation>Das Modul wurde gegen die Header eines anderen Pythons übersetzt als das, das es lädt, und diesem fehlt {name}.</translation>
    </message>
    <message>
        <source>Import it with the Python that it was built for, or name this Python in the configuration, run `bazel clean --expunge` and build again.</source>
        <translation>Importieren Sie es mit dem Python, für das es gebaut wurde, oder nennen Sie dieses Python in der Konfiguration, führen Sie `bazel clean --expunge` aus und bauen Sie erneut.</translation>
    </message>
    <message>
        <source>One of TensorFlow&apos;s libraries needs {name} from another, and the one that is loaded is probably of another version or build.</source>
        <translation>Eine Bibliothek von TensorFlow braucht {name} aus einer anderen, und die geladene stammt wohl aus einer anderen Version oder einem anderen Build.</translation>
    </message>
    <message>
        <source>Take other copies of libtensorflow_framework off LD_LIBRARY_PATH and out of /usr/local/lib, and install the wheel into a fresh environment.</source>
        <translation>Entfernen Sie andere Kopien von libtensorflow_framework aus LD_LIBRARY_PATH und /usr/local/lib, und installieren Sie das Wheel in eine frische Umgebung.</translation>
    </message>
    <message>
        <source>The Android NDK&apos;s version or API level does not fit this release.</source>
        <translation>Die Version oder das API-Level des Android-NDK passt nicht zu diesem Release.</translation>
    </message>
    <message>
        <source>A rule asks for OpenMP or another library of Linux, which Apple&apos;s toolchain does not have.</source>
        <translation>Eine Regel verlangt OpenMP oder eine andere Linux-Bibliothek, die Apples Toolchain nicht hat.</translation>
    </message>
    <message>
        <source>Leave --config=mkl out, or take -fopenmp, -lgomp and -lrt out of that rule. Homebrew&apos;s llvm and libomp have OpenMP.</source>
        <translation>Lassen Sie --config=mkl weg, oder entfernen Sie -fopenmp, -lgomp und -lrt aus dieser Regel. llvm und libomp von Homebrew haben OpenMP.</translation>
    </message>
    <message>
        <source>The compiler was given the bare word &quot;{name}&quot;, usually as the answer to ./configure&apos;s question on optimization flags.</source>
        <translation>Der Compiler hat das bloße Wort „{name}“ erhalten, meist als Antwort auf die Frage von ./configure nach Optimierungsflags.</translation>
    </message>
    <message>
        <source>Configure again, and give whole flags such as -march=native there, or nothing.</source>
        <translation>Konfigurieren Sie erneut, und geben Sie dort ganze Flags wie -march=native an, oder nichts.</translation>
    </message>
    <message>
        <source>This compiler does not know {name}: it is older than that CPU, or is a compiler for another kind of CPU.</source>
        <translation>Dieser Compiler kennt {name} nicht: Er ist älter als diese CPU oder für eine andere Art von CPU gemacht.</translation>
    </message>
    <message>
        <source>Choose a newer compiler, or leave {name} out of the flags.</source>
        <translation>Wählen Sie einen neueren Compiler, oder lassen Sie {name} in den Flags weg.</translation>
    </message>
    <message>
        <source>The compiler or its assembler is too old for {name}, which XNNPACK builds whatever the CPU.</source>
        <translation>Der Compiler oder sein Assembler ist zu alt für {name}, das XNNPACK unabhängig von der CPU baut.</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_{set}=false to bazel_flags, or use a newer compiler and binutils.</source>
        <translation>Fügen Sie --define=xnn_enable_{set}=false zu bazel_flags hinzu, oder verwenden Sie einen neueren Compiler und neuere binutils.</translation>
    </message>
    <message>
        <source>The GPU compiler does not know {name}: it is older than that architecture, or so new that it has dropped it.</source>
        <translation>Der GPU-Compiler kennt {name} nicht: Er ist älter als diese Architektur oder so neu, dass er sie aufgegeben hat.</translation>
    </message>
    <message>
        <source>Take {name} out of the chosen capabilities, or use a CUDA, Clang or ROCm that has it.</source>
        <translation>Nehmen Sie {name} aus den gewählten Capabilities, oder verwenden Sie ein CUDA, Clang oder ROCm, das es kennt.</translation>
    </message>
    <message>
        <source>This CUDA is newer than the release, and its fatbinary no longer takes {name}.</source>
        <translation>Dieses CUDA ist neuer als das Release, und sein fatbinary nimmt {name} nicht mehr an.</translation>
    </message>
    <message>
        <source>Delete that option from third_party/nccl/build_defs.bzl.tpl, or build with --config=nonccl, or use the CUDA that this release was tested with.</source>
        <translation>Löschen Sie diese Option aus third_party/nccl/build_defs.bzl.tpl, bauen Sie mit --config=nonccl, oder verwenden Sie das CUDA, mit dem dieses Release getestet wurde.</translation>
    </message>
    <message>
        <source>The build looks for {name}, and this CUDA, which is newer than the release, numbers or places its libraries otherwise.</source>
        <translation>Der Build sucht {name}, und dieses CUDA, das neuer ist als das Release, nummeriert seine Bibliotheken anders oder legt sie anderswo ab.</translation>
    </message>
    <message>
        <source>Link the installed library to that name, or use the CUDA that this release was tested with, or a later release.</source>
        <translation>Verlinken Sie die installierte Bibliothek unter diesem Namen, oder verwenden Sie das CUDA, mit dem dieses Release getestet wurde, oder ein späteres Release.</translation>
    </message>
    <message>
        <source>The build finds no {name} of the version that it asks for: {part} is missing, lies in a folder that is not searched, or is of another version.</source>
        <translation>Der Build findet kein {name} in der verlangten Version: {part} fehlt, liegt in einem nicht durchsuchten Ordner oder hat eine andere Version.</translation>
    </message>
    <message>
        <source>Install the development files of the {part} that this release was tested with, and list their folder in cuda_paths (TF_CUDA_PATHS), with /usr if the system&apos;s packages hold them.</source>
        <translation>Installieren Sie die Entwicklungsdateien von {part} in der mit diesem Release getesteten Version, und nennen Sie ihren Ordner in cuda_paths (TF_CUDA_PATHS), mit /usr, falls Systempakete sie enthalten.</translation>
    </message>
    <message>
        <source>CUDA&apos;s programs and libraries are not under one folder, as with the distribution&apos;s own package.</source>
        <translation>Die Programme und Bibliotheken von CUDA liegen nicht unter einem Ordner, wie beim Paket der Distribution.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s toolkit into /usr/local/cuda, and name that folder first in cuda_paths (TF_CUDA_PATHS).</source>
        <translation>Installieren Sie NVIDIAs Toolkit nach /usr/local/cuda, und nennen Sie diesen Ordner in cuda_paths (TF_CUDA_PATHS) zuerst.</translation>
    </message>
    <message>
        <source>The build cannot read a version out of the {part} header that it has found, which is another file of that name or of an unexpected version.</source>
        <translation>Der Build kann aus dem gefundenen Header von {part} keine Version lesen; es ist eine andere Datei dieses Namens oder eine unerwartete Version.</translation>
    </message>
    <message>
        <source>Name the toolkit&apos;s own folder in the configuration, and use the version that this release was tested with.</source>
        <translation>Nennen Sie in der Konfiguration den Ordner des Toolkits selbst, und verwenden Sie die Version, mit der dieses Release getestet wurde.</translation>
    </message>
    <message>
        <source>XLA compiles GPU code at run time, and cannot find CUDA&apos;s libdevice or ptxas.</source>
        <translation>XLA übersetzt GPU-Code zur Laufzeit und findet libdevice oder ptxas von CUDA nicht.</translation>
    </message>
    <message>
        <source>Install CUDA&apos;s nvcc package, set XLA_FLAGS=--xla_gpu_cuda_data_dir to the folder that holds nvvm, and put its bin folder on PATH.</source>
        <translation>Installieren Sie das nvcc-Paket von CUDA, setzen Sie XLA_FLAGS=--xla_gpu_cuda_data_dir auf den Ordner mit nvvm, und nehmen Sie dessen bin-Ordner in den PATH auf.</translation>
    </message>
    <message>
        <source>XLA cannot find ROCm&apos;s device libraries.</source>
        <translation>XLA findet die Gerätebibliotheken von ROCm nicht.</translation>
    </message>
    <message>
        <source>Install rocm-device-libs, and set ROCM_PATH to ROCm&apos;s folder.</source>
        <translation>Installieren Sie rocm-device-libs, und setzen Sie ROCM_PATH auf den Ordner von ROCm.</translation>
    </message>
    <message>
        <source>The NVIDIA driver that is loaded is older than this CUDA needs, or than its own libraries.</source>
        <translation>Der geladene NVIDIA-Treiber ist älter, als dieses CUDA verlangt, oder älter als seine eigenen Bibliotheken.</translation>
    </message>
    <message>
        <source>Update the driver and restart the machine, or build with an older CUDA.</source>
        <translation>Aktualisieren Sie den Treiber und starten Sie den Rechner neu, oder bauen Sie mit einem älteren CUDA.</translation>
    </message>
    <message>
        <source>TensorFlow was compiled against cuDNN {name}, and loads cuDNN {found}.</source>
        <translation>TensorFlow wurde gegen cuDNN {name} übersetzt und lädt cuDNN {found}.</translation>
    </message>
    <message>
        <source>Install cuDNN {name} or a later one of that major version, first on LD_LIBRARY_PATH, or build against {found}.</source>
        <translation>Installieren Sie cuDNN {name} oder ein späteres derselben Hauptversion, vorn in LD_LIBRARY_PATH, oder bauen Sie gegen {found}.</translation>
    </message>
    <message>
        <source>Give one -march that includes that set, such as -march=native or on ARM -march=armv8-a+crypto. If the set is enabled only in part, drop your own -m flags or use a later release.</source>
        <translation>Geben Sie ein einziges -march an, das diesen Befehlssatz enthält, etwa -march=native oder auf ARM -march=armv8-a+crypto. Ist er nur teilweise aktiviert, lassen Sie Ihre eigenen -m-Flags weg oder verwenden Sie ein späteres Release.</translation>
    </message>
    <message>
        <source>The bundled BoringSSL does not know this kind of CPU.</source>
        <translation>Das mitgelieferte BoringSSL kennt diese Art von CPU nicht.</translation>
    </message>
    <message>
        <source>Use the system&apos;s OpenSSL by adding boringssl to system_libs (TF_SYSTEM_LIBS), or add this CPU to its base.h.</source>
        <translation>Verwenden Sie das OpenSSL des Systems, indem Sie boringssl zu system_libs (TF_SYSTEM_LIBS) hinzufügen, oder tragen Sie diese CPU in seine base.h ein.</translation>
    </message>
    <message>
        <source>The bundled {part} is written for another kind of CPU, or for a newer compiler.</source>
        <translation>Das mitgelieferte {part} ist für eine andere Art von CPU oder einen neueren Compiler geschrieben.</translation>
    </message>
    <message>
        <source>Leave it out by adding {flag} to bazel_flags, or use a later release.</source>
        <translation>Lassen Sie es weg, indem Sie {flag} zu bazel_flags hinzufügen, oder verwenden Sie ein späteres Release.</translation>
    </message>
    <message>
        <source>{name} is generated by the build, so it lies under bazel-bin and not in the source.</source>
        <translation>{name} wird vom Build erzeugt und liegt daher unter bazel-bin, nicht im Quellcode.</translation>
    </message>
    <message>
        <source>Build //tensorflow:install_headers, and give your compiler bazel-bin/tensorflow/include.</source>
        <translation>Bauen Sie //tensorflow:install_headers, und geben Sie Ihrem Compiler bazel-bin/tensorflow/include.</translation>
    </message>
    <message>
        <source>{name} belongs to a library that TensorFlow bundles, and this compile is not given that library&apos;s folder.</source>
        <translation>{name} gehört zu einer Bibliothek, die TensorFlow mitliefert, und diese Übersetzung erhält deren Ordner nicht.</translation>
    </message>
    <message>
        <source>For your own code, add the include folder of the wheel or of //tensorflow:install_headers. Within the build, take that library out of system_libs, or add it to the rule&apos;s deps.</source>
        <translation>Fügen Sie für eigenen Code den include-Ordner des Wheels oder von //tensorflow:install_headers hinzu. Innerhalb des Builds nehmen Sie die Bibliothek aus system_libs oder ergänzen sie in den deps der Regel.</translation>
    </message>
    <message>
        <source>The GPU compiler cannot read the system&apos;s C or C++ headers, which are newer than it supports.</source>
        <translation>Der GPU-Compiler kann die C- oder C++-Header des Systems nicht lesen, die neuer sind, als er unterstützt.</translation>
    </message>
    <message>
        <source>Use the headers of an older GCC, or a newer CUDA and Clang.</source>
        <translation>Verwenden Sie die Header eines älteren GCC oder ein neueres CUDA und Clang.</translation>
    </message>
    <message>
        <source>Xcode&apos;s licence has not been accepted.</source>
        <translation>Die Lizenz von Xcode wurde nicht angenommen.</translation>
    </message>
    <message>
        <source>Run `sudo xcodebuild -license accept`, then `bazel clean --expunge`.</source>
        <translation>Führen Sie `sudo xcodebuild -license accept` und dann `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>The C and C++ headers that declare {name} are found in the wrong order, or come from two SDKs.</source>
        <translation>Die C- und C++-Header, die {name} deklarieren, werden in der falschen Reihenfolge gefunden oder stammen aus zwei SDKs.</translation>
    </message>
    <message>
        <source>Unset CPATH and SDKROOT, take old headers out of /usr/local/include, select one Xcode, and run `bazel clean --expunge`.</source>
        <translation>Löschen Sie CPATH und SDKROOT, entfernen Sie alte Header aus /usr/local/include, wählen Sie ein Xcode, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>The file {name} is taken for the standard header &lt;version&gt;, since its folder is on the include path.</source>
        <translation>Die Datei {name} wird für den Standardheader &lt;version&gt; gehalten, weil ihr Ordner im Include-Pfad liegt.</translation>
    </message>
    <message>
        <source>Rename that file, or use a later release.</source>
        <translation>Benennen Sie diese Datei um, oder verwenden Sie ein späteres Release.</translation>
    </message>
    <message>
        <source>{name} asks for an executable stack, which glibc 2.41 and later refuse.</source>
        <translation>{name} verlangt einen ausführbaren Stack, den glibc ab 2.41 verweigert.</translation>
    </message>
    <message>
        <source>Run `patchelf --clear-execstack` on it, or link with --linkopt=-Wl,-z,noexecstack.</source>
        <translation>Wenden Sie `patchelf --clear-execstack` darauf an, oder linken Sie mit --linkopt=-Wl,-z,noexecstack.</translation>
    </message>
    <message>
        <source>{name} is registered twice, because the process holds two copies of LLVM, protobuf or TensorFlow.</source>
        <translation>{name} wird zweimal registriert, weil der Prozess zwei Kopien von LLVM, protobuf oder TensorFlow enthält.</translation>
    </message>
    <message>
        <source>Link only one copy: build with --config=monolithic or without system_libs, and keep other copies out of the environment.</source>
        <translation>Linken Sie nur eine Kopie: Bauen Sie mit --config=monolithic oder ohne system_libs, und halten Sie andere Kopien aus der Umgebung fern.</translation>
    </message>
    <message>
        <source>The linker has dropped the parts of TensorFlow that register themselves.</source>
        <translation>Der Linker hat die Teile von TensorFlow verworfen, die sich selbst registrieren.</translation>
    </message>
    <message>
        <source>Link libtensorflow_cc with -Wl,--no-as-needed, or a static library with -Wl,--whole-archive.</source>
        <translation>Linken Sie libtensorflow_cc mit -Wl,--no-as-needed oder eine statische Bibliothek mit -Wl,--whole-archive.</translation>
    </message>
    <message>
        <source>The code needs {name} from the libstdc++ of its compiler, and the older {file} is what is loaded.</source>
        <translation>Der Code braucht {name} aus der libstdc++ seines Compilers, geladen wird aber das ältere {file}.</translation>
    </message>
    <message>
        <source>Put the newer libstdc++ first on LD_LIBRARY_PATH, or update conda&apos;s libstdcxx-ng. Bazel hides that variable from the build&apos;s own tools, so there pass it with --action_env and --host_action_env, or add --host_linkopt=-static-libstdc++.</source>
        <translation>Setzen Sie die neuere libstdc++ an den Anfang von LD_LIBRARY_PATH, oder aktualisieren Sie libstdcxx-ng von conda. Bazel verbirgt diese Variable vor den Werkzeugen des Builds; reichen Sie sie dort mit --action_env und --host_action_env weiter, oder fügen Sie --host_linkopt=-static-libstdc++ hinzu.</translation>
    </message>
    <message>
        <source>The loader refuses {name} or cannot find it: the wheel was built for another kind of CPU, or is incomplete.</source>
        <translation>Der Lader lehnt {name} ab oder findet es nicht: Das Wheel wurde für eine andere Art von CPU gebaut oder ist unvollständig.</translation>
    </message>
    <message>
        <source>Check that file with `file`, and build the wheel for this machine.</source>
        <translation>Prüfen Sie diese Datei mit `file`, und bauen Sie das Wheel für diesen Rechner.</translation>
    </message>
    <message>
        <source>The loader cannot find {name}: that version of the library is not installed, or its folder is not searched.</source>
        <translation>Der Lader findet {name} nicht: Diese Version der Bibliothek ist nicht installiert, oder ihr Ordner wird nicht durchsucht.</translation>
    </message>
    <message>
        <source>Install that very version, and put its folder into ld.so.conf or on LD_LIBRARY_PATH. Within a build, pass that on with --action_env; without a driver, link libcuda.so.1 to CUDA&apos;s stub.</source>
        <translation>Installieren Sie genau diese Version, und tragen Sie ihren Ordner in ld.so.conf oder LD_LIBRARY_PATH ein. Reichen Sie das in einem Build mit --action_env weiter; ohne Treiber verlinken Sie libcuda.so.1 auf den Stub von CUDA.</translation>
    </message>
    <message>
        <source>{name} belongs to the bundled AWS library, whose BUILD file leaves out its sources for this platform.</source>
        <translation>{name} gehört zur mitgelieferten AWS-Bibliothek, deren BUILD-Datei die Quellen für diese Plattform auslässt.</translation>
    </message>
    <message>
        <source>Add --config=noaws to bazel_flags, or give that file&apos;s select() the sources for Linux.</source>
        <translation>Fügen Sie --config=noaws zu bazel_flags hinzu, oder geben Sie dem select() dieser Datei die Quellen für Linux.</translation>
    </message>
    <message>
        <source>A tool of the build fails to link on {name}, which happens when Bazel 1.0 or later orders the libraries of an older release otherwise.</source>
        <translation>Ein Werkzeug des Builds scheitert beim Linken an {name}. Das geschieht, wenn Bazel ab 1.0 die Bibliotheken eines älteren Releases anders ordnet.</translation>
    </message>
    <message>
        <source>Add --noincompatible_do_not_split_linking_cmdline to bazel_flags, or use the Bazel that this release was tested with.</source>
        <translation>Fügen Sie --noincompatible_do_not_split_linking_cmdline zu bazel_flags hinzu, oder verwenden Sie das Bazel, mit dem dieses Release getestet wurde.</translation>
    </message>
    <message>
        <source>Your program needs {name}, and TensorFlow&apos;s libraries are not on its link line, or were built with another C++ ABI.</source>
        <translation>Ihr Programm braucht {name}, und die Bibliotheken von TensorFlow fehlen in seiner Link-Zeile oder wurden mit einer anderen C++-ABI gebaut.</translation>
    </message>
    <message>
        <source>Packaging misses {name}: the build has not finished since the source changed, or another Bazel has laid out its files otherwise.</source>
        <translation>Beim Packen fehlt {name}: Der Build ist seit der Änderung des Quellcodes nicht fertig geworden, oder ein anderes Bazel hat seine Dateien anders abgelegt.</translation>
    </message>
    <message>
        <source>Build the packaging target again without errors, with the Bazel that this release was tested with, and run the script from the top of the checkout.</source>
        <translation>Bauen Sie das Paket-Ziel erneut ohne Fehler, mit dem Bazel, mit dem dieses Release getestet wurde, und starten Sie das Skript im obersten Ordner des Checkouts.</translation>
    </message>
    <message>
        <source>Another package named enum hides the one that TensorFlow needs.</source>
        <translation>Ein anderes Paket namens enum verdeckt das, das TensorFlow braucht.</translation>
    </message>
    <message>
        <source>On Python 3, uninstall enum and enum34. On Python 2, uninstall enum and install enum34.</source>
        <translation>Deinstallieren Sie unter Python 3 enum und enum34. Deinstallieren Sie unter Python 2 enum, und installieren Sie enum34.</translation>
    </message>
    <message>
        <source>The protobuf package that Python loads is of another version than the one that generated TensorFlow&apos;s code.</source>
        <translation>Das protobuf-Paket, das Python lädt, hat eine andere Version als das, das den Code von TensorFlow erzeugt hat.</translation>
    </message>
    <message>
        <source>Uninstall every copy of protobuf, and install the version that the release&apos;s setup.py names.</source>
        <translation>Deinstallieren Sie jede Kopie von protobuf, und installieren Sie die Version, die setup.py des Releases nennt.</translation>
    </message>
    <message>
        <source>A package asks for {name}, which the installed version lacks: TensorFlow and the packages around it, such as Keras, Estimator or Addons, are not of one release.</source>
        <translation>Ein Paket verlangt {name}, das der installierten Version fehlt: TensorFlow und die Pakete darum, etwa Keras, Estimator oder Addons, gehören nicht zu einem Release.</translation>
    </message>
    <message>
        <source>Install the versions of those packages that match TensorFlow&apos;s, best in a fresh environment.</source>
        <translation>Installieren Sie die zu TensorFlow passenden Versionen dieser Pakete, am besten in einer frischen Umgebung.</translation>
    </message>
    <message>
        <source>The Python that runs has no TensorFlow.</source>
        <translation>Das laufende Python hat kein TensorFlow.</translation>
    </message>
    <message>
        <source>Install the wheel with `python -m pip install`, using that same Python.</source>
        <translation>Installieren Sie das Wheel mit `python -m pip install`, und zwar mit demselben Python.</translation>
    </message>
    <message>
        <source>jaxlib {name} does not fit the installed jax.</source>
        <translation>jaxlib {name} passt nicht zum installierten jax.</translation>
    </message>
    <message>
        <source>Install jax from the checkout that jaxlib was built from.</source>
        <translation>Installieren Sie jax aus dem Checkout, aus dem jaxlib gebaut wurde.</translation>
    </message>
    <message>
        <source>./configure refuses the value of {name}, from the environment or from a script&apos;s answers.</source>
        <translation>./configure lehnt den Wert von {name} ab, der aus der Umgebung oder den Antworten eines Skripts stammt.</translation>
    </message>
    <message>
        <source>Correct or unset {name}, or let tfwizard configure the checkout.</source>
        <translation>Korrigieren oder löschen Sie {name}, oder lassen Sie tfwizard den Checkout konfigurieren.</translation>
    </message>
    <message>
        <source>pip may not change the packages of this Python, which the system has installed.</source>
        <translation>pip darf die Pakete dieses Pythons, das vom System installiert wurde, nicht ändern.</translation>
    </message>
    <message>
        <source>Install into a virtual environment, or pass --ignore-installed for the one package.</source>
        <translation>Installieren Sie in eine virtuelle Umgebung, oder geben Sie für dieses eine Paket --ignore-installed an.</translation>
    </message>
    <message>
        <source>The wheel&apos;s requirements contradict those of another package.</source>
        <translation>Die Anforderungen des Wheels widersprechen denen eines anderen Pakets.</translation>
    </message>
    <message>
        <source>Install into a fresh environment, or loosen the requirement that pip names.</source>
        <translation>Installieren Sie in eine frische Umgebung, oder lockern Sie die Anforderung, die pip nennt.</translation>
    </message>
    <message>
        <source>The wheel is for Python {python} on {name}, and this pip belongs to another Python or platform, or is too old for that tag.</source>
        <translation>Das Wheel ist für Python {python} auf {name}, und dieses pip gehört zu einem anderen Python oder einer anderen Plattform oder ist für dieses Tag zu alt.</translation>
    </message>
    <message>
        <source>Run `python -m pip install` with the Python that it was built for, after upgrading pip. `pip debug --verbose` lists the tags that it accepts.</source>
        <translation>Aktualisieren Sie pip, und führen Sie `python -m pip install` mit dem Python aus, für das es gebaut wurde. `pip debug --verbose` listet die angenommenen Tags auf.</translation>
    </message>
    <message>
        <source>On ARM boards this is usually the OpenBLAS of NumPy 1.19.5, which misjudges the CPU.</source>
        <translation>Auf ARM-Boards ist das meist das OpenBLAS von NumPy 1.19.5, das die CPU falsch einschätzt.</translation>
    </message>
    <message>
        <source>Set OPENBLAS_CORETYPE=ARMV8, or install another NumPy. If it stays, build for this CPU.</source>
        <translation>Setzen Sie OPENBLAS_CORETYPE=ARMV8, oder installieren Sie ein anderes NumPy. Bleibt der Fehler, bauen Sie für diese CPU.</translation>
    </message>
    <message>
        <source>Install the full Xcode and select it with xcode-select. Remove --macos_sdk_version, or give one that `xcodebuild -showsdks` lists. Then run `bazel clean --expunge`.</source>
        <translation>Installieren Sie das vollständige Xcode und wählen Sie es mit xcode-select. Entfernen Sie --macos_sdk_version, oder nennen Sie eine Version, die `xcodebuild -showsdks` auflistet. Führen Sie dann `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>This source wants Bazel {name}, and another version is what runs.</source>
        <translation>Dieser Quellcode verlangt Bazel {name}, es läuft aber eine andere Version.</translation>
    </message>
    <message>
        <source>Install Bazel {name}, or Bazelisk, which fetches the right one.</source>
        <translation>Installieren Sie Bazel {name} oder Bazelisk, das die richtige Version holt.</translation>
    </message>
    <message>
        <source>This release has the other packaging target: build_pip_package up to 2.16, and wheel after that.</source>
        <translation>Dieses Release hat das andere Paket-Ziel: build_pip_package bis 2.16, danach wheel.</translation>
    </message>
    <message>
        <source>Build that target of //tensorflow/tools/pip_package, or let tfwizard choose it.</source>
        <translation>Bauen Sie dieses Ziel von //tensorflow/tools/pip_package, oder lassen Sie tfwizard es wählen.</translation>
    </message>
    <message>
        <source>No rc file that Bazel has read defines --config={name}: the checkout is not configured, this release has no such configuration, or this Bazel does not read its tools/bazel.rc.</source>
        <translation>Keine rc-Datei, die Bazel gelesen hat, definiert --config={name}: Der Checkout ist nicht konfiguriert, dieses Release hat keine solche Konfiguration, oder dieses Bazel liest dessen tools/bazel.rc nicht.</translation>
    </message>
    <message>
        <source>Run ./configure at the top of the checkout with the Bazel that the release was tested with, or leave --config={name} out.</source>
        <translation>Führen Sie ./configure im obersten Ordner des Checkouts mit dem Bazel aus, mit dem das Release getestet wurde, oder lassen Sie --config={name} weg.</translation>
    </message>
    <message>
        <source>The command was started outside the checkout.</source>
        <translation>Der Befehl wurde außerhalb des Checkouts gestartet.</translation>
    </message>
    <message>
        <source>Change to the folder that holds WORKSPACE, and run it there.</source>
        <translation>Wechseln Sie in den Ordner mit WORKSPACE, und führen Sie ihn dort aus.</translation>
    </message>
    <message>
        <source>A wheel with CUDA must be built without linking CUDA&apos;s libraries in.</source>
        <translation>Ein Wheel mit CUDA muss gebaut werden, ohne die Bibliotheken von CUDA einzulinken.</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel to the command.</source>
        <translation>Fügen Sie dem Befehl --config=cuda_wheel hinzu.</translation>
    </message>
    <message>
        <source>This Bazel takes its limits on memory and cores in another form.</source>
        <translation>Dieses Bazel erwartet seine Grenzen für Speicher und Kerne in anderer Form.</translation>
    </message>
    <message>
        <source>Use --local_ram_resources and --local_cpu_resources with Bazel 0.23 to 6, and --local_resources=memory=MB from Bazel 7.</source>
        <translation>Verwenden Sie --local_ram_resources und --local_cpu_resources mit Bazel 0.23 bis 6, und --local_resources=memory=MB ab Bazel 7.</translation>
    </message>
    <message>
        <source>Run its configure script again, or let tfwizard configure it.</source>
        <translation>Führen Sie sein configure-Skript erneut aus, oder lassen Sie tfwizard konfigurieren.</translation>
    </message>
    <message>
        <source>The folder of Python&apos;s or NumPy&apos;s headers is empty or missing.</source>
        <translation>Der Ordner mit den Headern von Python oder NumPy ist leer oder fehlt.</translation>
    </message>
    <message>
        <source>Install the development package of this very Python, and NumPy, then run `bazel clean --expunge`.</source>
        <translation>Installieren Sie das Entwicklungspaket genau dieses Pythons und NumPy, und führen Sie dann `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>The Java that runs Bazel is too old, or too cut down, for this server&apos;s encryption.</source>
        <translation>Das Java, mit dem Bazel läuft, ist für die Verschlüsselung dieses Servers zu alt oder zu stark gekürzt.</translation>
    </message>
    <message>
        <source>Use an official Bazel, which brings its own Java, or download the archive by hand into a --distdir folder.</source>
        <translation>Verwenden Sie ein offizielles Bazel, das sein eigenes Java mitbringt, oder laden Sie das Archiv von Hand in einen --distdir-Ordner.</translation>
    </message>
    <message>
        <source>Bazel&apos;s working folder is on a network disk, where its locks and deletions do not work.</source>
        <translation>Bazels Arbeitsordner liegt auf einem Netzlaufwerk, wo seine Sperren und Löschungen nicht funktionieren.</translation>
    </message>
    <message>
        <source>Set bazel_root (--output_user_root) to a folder on a local disk.</source>
        <translation>Setzen Sie bazel_root (--output_user_root) auf einen Ordner auf einem lokalen Datenträger.</translation>
    </message>
    <message>
        <source>Bazel cannot write a file of an archive, perhaps because its locale cannot spell the name.</source>
        <translation>Bazel kann eine Datei aus einem Archiv nicht schreiben, vielleicht weil sein Locale den Namen nicht darstellen kann.</translation>
    </message>
    <message>
        <source>Set LC_ALL=C.UTF-8, run `bazel shutdown`, and check that the disk has room.</source>
        <translation>Setzen Sie LC_ALL=C.UTF-8, führen Sie `bazel shutdown` aus, und prüfen Sie, ob der Datenträger Platz hat.</translation>
    </message>
    <message>
        <source>Bazel cannot reach its own server on this machine.</source>
        <translation>Bazel erreicht seinen eigenen Server auf diesem Rechner nicht.</translation>
    </message>
    <message>
        <source>Take localhost out of the proxy&apos;s and the firewall&apos;s reach, unset LD_PRELOAD, and keep bazel_root on a local disk.</source>
        <translation>Nehmen Sie localhost von Proxy und Firewall aus, löschen Sie LD_PRELOAD, und halten Sie bazel_root auf einem lokalen Datenträger.</translation>
    </message>
    <message>
        <source>The build has reached the limit on processes or on memory.</source>
        <translation>Der Build hat die Grenze für Prozesse oder Speicher erreicht.</translation>
    </message>
    <message>
        <source>Run fewer jobs, or raise `ulimit -u`.</source>
        <translation>Lassen Sie weniger Jobs laufen, oder erhöhen Sie `ulimit -u`.</translation>
    </message>
    <message>
        <source>{name} is generated, and this commit&apos;s BUILD files do not make it or do not give it to this rule.</source>
        <translation>{name} wird erzeugt, und die BUILD-Dateien dieses Commits erzeugen es nicht oder geben es dieser Regel nicht.</translation>
    </message>
    <message>
        <source>Use a release or a later commit, or add the rule that generates it to the deps.</source>
        <translation>Verwenden Sie ein Release oder einen späteren Commit, oder ergänzen Sie die erzeugende Regel in den deps.</translation>
    </message>
    <message>
        <source>The bundled {part} does not compile with this compiler on this platform.</source>
        <translation>Das mitgelieferte {part} lässt sich mit diesem Compiler auf dieser Plattform nicht übersetzen.</translation>
    </message>
    <message>
        <source>Leave it out by adding {flag} to bazel_flags, or use the tested compiler or a later release.</source>
        <translation>Lassen Sie es weg, indem Sie {flag} zu bazel_flags hinzufügen, oder verwenden Sie den getesteten Compiler oder ein späteres Release.</translation>
    </message>
    <message>
        <source>The bundled Eigen&apos;s vector code ({name}) does not compile with this compiler and these CPU flags.</source>
        <translation>Der Vektorcode des mitgelieferten Eigen ({name}) lässt sich mit diesem Compiler und diesen CPU-Flags nicht übersetzen.</translation>
    </message>
    <message>
        <source>Choose a CPU target without that instruction set, or a newer compiler, or a later release, which has a newer Eigen.</source>
        <translation>Wählen Sie ein CPU-Ziel ohne diesen Befehlssatz, einen neueren Compiler oder ein späteres Release mit neuerem Eigen.</translation>
    </message>
    <message>
        <source>The error is in the C++ library&apos;s {file}: that library does not fit this compiler, or is newer or older than the code expects.</source>
        <translation>Der Fehler liegt in {file} der C++-Bibliothek: Sie passt nicht zu diesem Compiler oder ist neuer oder älter, als der Code erwartet.</translation>
    </message>
    <message>
        <source>Use the compiler that this release was tested with. Clang takes the newest GCC&apos;s library unless --gcc-install-dir names another.</source>
        <translation>Verwenden Sie den Compiler, mit dem dieses Release getestet wurde. Clang nimmt die Bibliothek des neuesten GCC, wenn --gcc-install-dir keine andere nennt.</translation>
    </message>
    <message>
        <source>GCC rejects {file}. Upstream tests with one compiler only, which is Clang from 2.13, so code that other versions of GCC refuse gets in.</source>
        <translation>GCC lehnt {file} ab. Upstream testet nur mit einem Compiler, ab 2.13 mit Clang, sodass Code hineingerät, den andere GCC-Versionen ablehnen.</translation>
    </message>
    <message>
        <source>Build with Clang or with the GCC that this release was tested with, or take the fix from a later release.</source>
        <translation>Bauen Sie mit Clang oder dem GCC, mit dem dieses Release getestet wurde, oder übernehmen Sie die Korrektur aus einem späteren Release.</translation>
    </message>
    <message>
        <source>{name} cannot handle the files of this link, which another linker may.</source>
        <translation>{name} kommt mit den Dateien dieses Link-Schritts nicht zurecht, ein anderer Linker vielleicht schon.</translation>
    </message>
    <message>
        <source>Choose another linker with --linkopt=-fuse-ld=lld, gold or bfd, or a newer version of this one.</source>
        <translation>Wählen Sie mit --linkopt=-fuse-ld=lld, gold oder bfd einen anderen Linker, oder eine neuere Version von diesem.</translation>
    </message>
    <message>
        <source>A script of the build uses {name} without defining it. Either this commit is broken, or the script is for another Python.</source>
        <translation>Ein Skript des Builds verwendet {name}, ohne es zu definieren. Entweder ist dieser Commit defekt, oder das Skript ist für ein anderes Python.</translation>
    </message>
    <message>
        <source>Use a release or a later commit, with a Python that it was tested with.</source>
        <translation>Verwenden Sie ein Release oder einen späteren Commit, mit einem Python, mit dem es getestet wurde.</translation>
    </message>
    <message>
        <source>{name} could not be downloaded from any of its addresses.</source>
        <translation>{name} ließ sich von keiner seiner Adressen herunterladen.</translation>
    </message>
    <message>
        <source>Check the connection and https_proxy and resume, or download it by hand into a --distdir folder.</source>
        <translation>Prüfen Sie die Verbindung und https_proxy und setzen Sie fort, oder laden Sie es von Hand in einen --distdir-Ordner.</translation>
    </message>
    <message>
        <source>Bazel rejects a rule in {file}, most often because it is another version than the source expects.</source>
        <translation>Bazel lehnt eine Regel in {file} ab, meist weil es eine andere Version ist, als der Quellcode erwartet.</translation>
    </message>
    <message>
        <source>GCC ends with status 4 when its compiler dies, most often because memory ran out.</source>
        <translation>GCC endet mit Status 4, wenn sein Compiler abbricht, meist weil der Speicher ausging.</translation>
    </message>
    <message>
        <source>Run fewer jobs or add swap. If the same file fails again, choose another version of the compiler.</source>
        <translation>Lassen Sie weniger Jobs laufen oder fügen Sie Swap hinzu. Scheitert dieselbe Datei wieder, wählen Sie eine andere Version des Compilers.</translation>
    </message>
    <message>
        <source>This file fails to compile against NumPy 1.19 or later.</source>
        <translation>Diese Datei lässt sich gegen NumPy ab 1.19 nicht übersetzen.</translation>
    </message>
    <message>
        <source>Install &apos;numpy&lt;1.19&apos; into the chosen Python, and run `bazel clean`.</source>
        <translation>Installieren Sie &apos;numpy&lt;1.19&apos; in das gewählte Python, und führen Sie `bazel clean` aus.</translation>
    </message>
    <message>
        <source>This link most often fails because Bazel 1.0 or later orders the libraries of an older release otherwise.</source>
        <translation>Dieser Link-Schritt scheitert meist, weil Bazel ab 1.0 die Bibliotheken eines älteren Releases anders ordnet.</translation>
    </message>
    <message>
        <source>The configuration of CUDA has failed, most often because a part is missing or of another version.</source>
        <translation>Die Konfiguration von CUDA ist gescheitert, meist weil ein Teil fehlt oder eine andere Version hat.</translation>
    </message>
    <message>
        <source>Check the paths and versions of CUDA, cuDNN and TensorRT, and configure again.</source>
        <translation>Prüfen Sie die Pfade und Versionen von CUDA, cuDNN und TensorRT, und konfigurieren Sie erneut.</translation>
    </message>
    <message>
        <source>This release&apos;s profiler uses TF_CUPTI_HAS_CHANNEL_ID, which it defines only for CUDA 11.6 and later.</source>
        <translation>Der Profiler dieses Releases verwendet TF_CUPTI_HAS_CHANNEL_ID, definiert es aber erst ab CUDA 11.6.</translation>
    </message>
    <message>
        <source>Use CUDA 11.6 or later, or define that name as 0 in cupti_tracer.cc.</source>
        <translation>Verwenden Sie CUDA ab 11.6, oder definieren Sie diesen Namen in cupti_tracer.cc als 0.</translation>
    </message>
    <message>
        <source>This release&apos;s Eigen claims an atan for POWER&apos;s vectors of doubles, and has none.</source>
        <translation>Das Eigen dieses Releases meldet ein atan für die double-Vektoren von POWER, hat aber keines.</translation>
    </message>
    <message>
        <source>Patch Eigen with its commit 886aad13, or use a later release.</source>
        <translation>Patchen Sie Eigen mit seinem Commit 886aad13, oder verwenden Sie ein späteres Release.</translation>
    </message>
    <message>
        <source>The wheel lets pip take a later Keras, which registers the same metrics as TensorFlow&apos;s own copy.</source>
        <translation>Das Wheel lässt pip ein späteres Keras nehmen, das dieselben Metriken registriert wie die Kopie in TensorFlow.</translation>
    </message>
    <message>
        <source>Install the Keras with TensorFlow&apos;s own minor version.</source>
        <translation>Installieren Sie das Keras mit derselben Unterversion wie TensorFlow.</translation>
    </message>
    <message>
        <source>This release calls hip/bin/hipcc, and newer ROCm packages have hipcc only in bin.</source>
        <translation>Dieses Release ruft hip/bin/hipcc auf, und neuere ROCm-Pakete haben hipcc nur in bin.</translation>
    </message>
    <message>
        <source>Link hip/bin/hipcc to bin/hipcc in ROCm&apos;s folder, or use a later release.</source>
        <translation>Verlinken Sie im Ordner von ROCm hip/bin/hipcc auf bin/hipcc, oder verwenden Sie ein späteres Release.</translation>
    </message>
    <message>
        <source>The rules that link the libraries&apos; names call GNU&apos;s realpath, which macOS lacks.</source>
        <translation>Die Regeln, die die Namen der Bibliotheken verlinken, rufen das realpath von GNU auf, das macOS fehlt.</translation>
    </message>
    <message>
        <source>Install coreutils with Homebrew, and put its gnubin folder first on PATH.</source>
        <translation>Installieren Sie coreutils mit Homebrew, und setzen Sie dessen gnubin-Ordner an den Anfang des PATH.</translation>
    </message>
    <message>
        <source>Remote jobs</source>
        <translation>Entfernte Jobs</translation>
    </message>
    <message>
        <source>How many actions the remote executor takes at once. They come on top of the jobs on this machine.</source>
        <translation>Wie viele Aktionen der entfernte Executor gleichzeitig annimmt. Sie kommen zu den Jobs auf diesem Rechner hinzu.</translation>
    </message>
    <message>
        <source>Check the connection and https_proxy, then resume. On a machine without a network, download the archives elsewhere and give Bazel their folder with --distdir.</source>
        <translation>Prüfen Sie die Verbindung und https_proxy, und setzen Sie dann fort. Auf einem Rechner ohne Netz laden Sie die Archive anderswo herunter und nennen Bazel ihren Ordner mit --distdir.</translation>
    </message>
    <message>
        <source>The ops do not find even TensorFlow&apos;s OpKernel, so they are probably not linked with libtensorflow_framework.</source>
        <translation>Die Ops finden nicht einmal OpKernel von TensorFlow, sind also wohl nicht mit libtensorflow_framework gelinkt.</translation>
    </message>
    <message>
        <source>Link them with the flags of tf.sysconfig.get_link_flags(), placed after the source files.</source>
        <translation>Linken Sie sie mit den Flags von tf.sysconfig.get_link_flags(), hinter den Quelldateien.</translation>
    </message>
    <message>
        <source>The ops were built with CUDA and need {name}, which neither they nor the installed TensorFlow bring along.</source>
        <translation>Die Ops wurden mit CUDA gebaut und brauchen {name}, das weder sie noch das installierte TensorFlow mitbringen.</translation>
    </message>
    <message>
        <source>Install a TensorFlow with CUDA, or link the ops with -lcudart, or build them without CUDA.</source>
        <translation>Installieren Sie ein TensorFlow mit CUDA, linken Sie die Ops mit -lcudart, oder bauen Sie sie ohne CUDA.</translation>
    </message>
    <message>
        <source>Bazel looked for Python on its PATH, probably because the configuration names none, and found nothing.</source>
        <translation>Bazel hat Python in seinem PATH gesucht, wohl weil die Konfiguration keines nennt, und nichts gefunden.</translation>
    </message>
    <message>
        <source>Pass --repo_env=PYTHON_BIN_PATH= with the full path of Python, or install python-is-python3.</source>
        <translation>Geben Sie --repo_env=PYTHON_BIN_PATH= mit dem vollen Pfad von Python an, oder installieren Sie python-is-python3.</translation>
    </message>
    <message>
        <source>{file} is not a whole wheel, as happens when it was cut short while being written or copied.</source>
        <translation>{file} ist kein vollständiges Wheel, etwa weil das Schreiben oder Kopieren abgebrochen wurde.</translation>
    </message>
    <message>
        <source>Check it with `unzip -t`, and copy or build it again.</source>
        <translation>Prüfen Sie es mit `unzip -t`, und kopieren oder bauen Sie es erneut.</translation>
    </message>
    <message>
        <source>The LLVM inside this wheel takes the machine for another architecture, as happens when a wheel is cross-compiled.</source>
        <translation>Das LLVM in diesem Wheel hält den Rechner für eine andere Architektur, wie es bei cross-kompilierten Wheels vorkommt.</translation>
    </message>
    <message>
        <source>Build it on a machine of the architecture that will run it, or use another release.</source>
        <translation>Bauen Sie es auf einem Rechner der Architektur, auf der es laufen soll, oder verwenden Sie ein anderes Release.</translation>
    </message>
    <message>
        <source>The file that was generated for Android is malformed, which happens when only one of the NDK and the SDK is configured.</source>
        <translation>Die für Android erzeugte Datei ist fehlerhaft. Das geschieht, wenn nur das NDK oder nur das SDK konfiguriert ist.</translation>
    </message>
    <message>
        <source>Configure again with both the NDK and the SDK.</source>
        <translation>Konfigurieren Sie erneut mit NDK und SDK.</translation>
    </message>
    <message>
        <source>Bazel itself has failed, or its version could not be checked, which usually means that it is not the version for this source.</source>
        <translation>Bazel selbst ist gescheitert, oder seine Version ließ sich nicht prüfen. Meist ist es dann nicht die Version für diesen Quellcode.</translation>
    </message>
    <message>
        <source>Use an official build of the Bazel that this release was tested with, and run `bazel clean --expunge`.</source>
        <translation>Verwenden Sie einen offiziellen Build des Bazel, mit dem dieses Release getestet wurde, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>A package that configure makes is not found: either the checkout has not been configured, or this Bazel looks for it elsewhere.</source>
        <translation>Ein Paket, das configure erzeugt, wird nicht gefunden: Entweder ist der Checkout nicht konfiguriert, oder dieses Bazel sucht es anderswo.</translation>
    </message>
    <message>
        <source>Run the configure script again, with the Bazel that this release was tested with.</source>
        <translation>Führen Sie das configure-Skript erneut aus, mit dem Bazel, mit dem dieses Release getestet wurde.</translation>
    </message>
    <message>
        <source>A BUILD file names {name}, which this checkout lacks: either that file was written for another release, or this commit is broken.</source>
        <translation>Eine BUILD-Datei nennt {name}, das diesem Checkout fehlt: Entweder wurde sie für ein anderes Release geschrieben, oder dieser Commit ist defekt.</translation>
    </message>
    <message>
        <source>Use the TensorFlow branch that the BUILD file was written for, or a release or a neighbouring commit.</source>
        <translation>Verwenden Sie den TensorFlow-Branch, für den die BUILD-Datei geschrieben wurde, oder ein Release oder einen benachbarten Commit.</translation>
    </message>
    <message>
        <source>The installed TensorFlow&apos;s headers look for CUDA&apos;s {name} under third_party/gpus/cuda, which its wheel does not have.</source>
        <translation>Die Header des installierten TensorFlow suchen {name} von CUDA unter third_party/gpus/cuda, das sein Wheel nicht enthält.</translation>
    </message>
    <message>
        <source>In TensorFlow&apos;s include folder, make third_party/gpus/cuda a link to CUDA&apos;s folder.</source>
        <translation>Legen Sie im include-Ordner von TensorFlow third_party/gpus/cuda als Link auf den Ordner von CUDA an.</translation>
    </message>
    <message>
        <source>The installed TensorFlow has libtensorflow_framework under another name or in another folder than this build expects.</source>
        <translation>Das installierte TensorFlow hat libtensorflow_framework unter einem anderen Namen oder in einem anderen Ordner, als dieser Build erwartet.</translation>
    </message>
    <message>
        <source>Find it in the folder that tf.sysconfig.get_lib() names. Configure again with that Python, or link the expected name to that file.</source>
        <translation>Suchen Sie sie in dem Ordner, den tf.sysconfig.get_lib() nennt. Konfigurieren Sie mit diesem Python neu, oder legen Sie den erwarteten Namen als Link auf diese Datei an.</translation>
    </message>
    <message>
        <source>Clang cannot find &lt;{name}&gt;. It takes the C++ headers of the newest GCC that is installed, and that GCC has none.</source>
        <translation>Clang findet &lt;{name}&gt; nicht. Es nimmt die C++-Header des neuesten installierten GCC, und dieser GCC hat keine.</translation>
    </message>
    <message>
        <source>See which GCC `clang -v` selects, and install the g++ or libstdc++ development package of that version.</source>
        <translation>Sehen Sie mit `clang -v` nach, welchen GCC es wählt, und installieren Sie g++ oder das libstdc++-Entwicklungspaket dieser Version.</translation>
    </message>
    <message>
        <source>The C++ library cannot reach the C library&apos;s {name}, because a flag or a variable has moved /usr/include forward in the search path.</source>
        <translation>Die C++-Bibliothek erreicht {name} der C-Bibliothek nicht, weil ein Flag oder eine Variable /usr/include im Suchpfad nach vorn gerückt hat.</translation>
    </message>
    <message>
        <source>Take -isystem /usr/include out of the flags, and unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH.</source>
        <translation>Entfernen Sie -isystem /usr/include aus den Flags, und löschen Sie die Variablen CPATH, C_INCLUDE_PATH und CPLUS_INCLUDE_PATH.</translation>
    </message>
    <message>
        <source>The compiler cannot find the linker that the build asks for, which is usually lld or gold.</source>
        <translation>Der Compiler findet den Linker nicht, den der Build verlangt; meist ist das lld oder gold.</translation>
    </message>
    <message>
        <source>Install lld in the version of your Clang, or binutils with gold, and put it on PATH.</source>
        <translation>Installieren Sie lld in der Version Ihres Clang oder binutils mit gold, und nehmen Sie es in PATH auf.</translation>
    </message>
    <message>
        <source>{name} is in Apple&apos;s CoreFoundation, which is not linked in.</source>
        <translation>{name} liegt in Apples CoreFoundation, das nicht mitgelinkt wird.</translation>
    </message>
    <message>
        <source>Add --linkopt=-Wl,-framework,CoreFoundation to bazel_flags, and the same --host_linkopt.</source>
        <translation>Fügen Sie --linkopt=-Wl,-framework,CoreFoundation zu bazel_flags hinzu, und dasselbe als --host_linkopt.</translation>
    </message>
    <message>
        <source>The configuration names {name}, which this machine does not have.</source>
        <translation>Die Konfiguration nennt {name}, das es auf diesem Rechner nicht gibt.</translation>
    </message>
    <message>
        <source>Install it, or configure again with the path of one that exists. The release configurations of .bazelrc name paths in upstream&apos;s container.</source>
        <translation>Installieren Sie es, oder konfigurieren Sie mit einem vorhandenen Pfad neu. Die Release-Konfigurationen der .bazelrc nennen Pfade im Container des Upstream-Projekts.</translation>
    </message>
    <message>
        <source>The rules that fetch this release&apos;s own Python refuse to run as root.</source>
        <translation>Die Regeln, die das eigene Python dieses Release holen, laufen nicht als root.</translation>
    </message>
    <message>
        <source>Build as an ordinary user, or add ignore_root_user_error = True to python_register_toolchains.</source>
        <translation>Bauen Sie als gewöhnlicher Benutzer, oder ergänzen Sie python_register_toolchains um ignore_root_user_error = True.</translation>
    </message>
    <message>
        <source>Bazel takes &quot;{name}&quot; for a target. It is a placeholder from the instructions, or an option with the wrong dashes or a stray space.</source>
        <translation>Bazel hält „{name}“ für ein Ziel. Es ist ein Platzhalter aus der Anleitung oder eine Option mit falschen Strichen oder einem überzähligen Leerzeichen.</translation>
    </message>
    <message>
        <source>Leave it out, or type the option with two plain hyphens and no brackets.</source>
        <translation>Lassen Sie es weg, oder tippen Sie die Option mit zwei einfachen Bindestrichen und ohne Klammern.</translation>
    </message>
    <message>
        <source>{file} belongs to the support for oneDNN, which does not compile in this configuration.</source>
        <translation>{file} gehört zur Unterstützung für oneDNN, die sich in dieser Konfiguration nicht übersetzen lässt.</translation>
    </message>
    <message>
        <source>Leave --config=mkl and its kin out, or use a later release.</source>
        <translation>Lassen Sie --config=mkl und Verwandtes weg, oder verwenden Sie ein späteres Release.</translation>
    </message>
    <message>
        <source>{file} uses {name}, which nothing declares there. Either this commit is broken in your configuration, or a library is another version than the bundled one.</source>
        <translation>{file} verwendet {name}, das dort nichts deklariert. Entweder ist dieser Commit in Ihrer Konfiguration defekt, oder eine Bibliothek hat eine andere Version als die mitgelieferte.</translation>
    </message>
    <message>
        <source>Use the latest patch release or a later commit, with the bundled libraries, or add the missing #include to that file.</source>
        <translation>Nehmen Sie die letzte Patch-Version oder einen späteren Commit mit den mitgelieferten Bibliotheken, oder ergänzen Sie in dieser Datei das fehlende #include.</translation>
    </message>
    <message>
        <source>Clang rejects {file} as GPU code, so this Clang, this CUDA and the release do not fit each other.</source>
        <translation>Clang lehnt {file} als GPU-Code ab; dieses Clang, dieses CUDA und das Release passen also nicht zusammen.</translation>
    </message>
    <message>
        <source>Let nvcc compile the GPU code, or use the Clang and the CUDA that this release was tested with.</source>
        <translation>Lassen Sie nvcc den GPU-Code übersetzen, oder nehmen Sie das Clang und das CUDA, mit denen dieses Release getestet wurde.</translation>
    </message>
    <message>
        <source>A rule of the configuration got nothing where it expected a path or a setting, so a program or a variable is missing.</source>
        <translation>Eine Regel der Konfiguration bekam nichts, wo sie einen Pfad oder eine Einstellung erwartete; es fehlt also ein Programm oder eine Variable.</translation>
    </message>
    <message>
        <source>EGL&apos;s headers bring in X11&apos;s, whose macros, such as Status, clash with TensorFlow&apos;s names.</source>
        <translation>Die Header von EGL ziehen die von X11 nach, deren Makros wie Status mit TensorFlows Namen kollidieren.</translation>
    </message>
    <message>
        <source>Add --copt=-DEGL_NO_X11 and --copt=-DMESA_EGL_NO_X11_HEADERS to bazel_flags.</source>
        <translation>Fügen Sie --copt=-DEGL_NO_X11 und --copt=-DMESA_EGL_NO_X11_HEADERS zu bazel_flags hinzu.</translation>
    </message>
    <message>
        <source>The code uses std::{name}, which newer C++ standards and libraries have removed.</source>
        <translation>Der Code verwendet std::{name}, das neuere C++-Standards und -Bibliotheken entfernt haben.</translation>
    </message>
    <message>
        <source>Take your own -std flag out, or use a compiler of the release&apos;s time or a later release.</source>
        <translation>Entfernen Sie Ihr eigenes -std-Flag, oder verwenden Sie einen Compiler aus der Zeit dieser Version oder eine spätere Version.</translation>
    </message>
    <message>
        <source>The code takes absl::{name} and std::{name} for one type, which they are only when everything is compiled as C++17.</source>
        <translation>Der Code hält absl::{name} und std::{name} für einen Typ, was sie nur sind, wenn alles als C++17 übersetzt wird.</translation>
    </message>
    <message>
        <source>Add --cxxopt=-std=c++17 and the same --host_cxxopt to bazel_flags, and use the bundled Abseil.</source>
        <translation>Fügen Sie --cxxopt=-std=c++17 und dasselbe als --host_cxxopt zu bazel_flags hinzu, und verwenden Sie das mitgelieferte Abseil.</translation>
    </message>
    <message>
        <source>The code uses {name}, which a flag of this compile switches off.</source>
        <translation>Der Code verwendet {name}, was ein Flag dieser Übersetzung abschaltet.</translation>
    </message>
    <message>
        <source>Take -fno-exceptions and -fno-rtti out of your flags, or give that rule -fexceptions and -frtti.</source>
        <translation>Nehmen Sie -fno-exceptions und -fno-rtti aus Ihren Flags, oder geben Sie dieser Regel -fexceptions und -frtti.</translation>
    </message>
    <message>
        <source>{name} is in the NVIDIA driver&apos;s libcuda.so.1, which the linker cannot find, as in a container without a driver.</source>
        <translation>{name} liegt in libcuda.so.1 des NVIDIA-Treibers, das der Linker nicht findet, etwa in einem Container ohne Treiber.</translation>
    </message>
    <message>
        <source>Link libcuda.so.1 to libcuda.so in CUDA&apos;s lib64/stubs, and pass that folder with --action_env=LD_LIBRARY_PATH.</source>
        <translation>Verlinken Sie libcuda.so.1 auf libcuda.so in CUDAs lib64/stubs, und übergeben Sie diesen Ordner mit --action_env=LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>The module was compiled for another version of Python than the one that loads it.</source>
        <translation>Das Modul wurde für eine andere Python-Version übersetzt als die, die es lädt.</translation>
    </message>
    <message>
        <source>A prebuilt compiler needs lib{name}.so.5, and this system has only a later version.</source>
        <translation>Ein vorgefertigter Compiler braucht lib{name}.so.5, und dieses System hat nur eine spätere Version.</translation>
    </message>
    <message>
        <source>Install libtinfo5 and libncurses5, or ncurses-compat-libs, or use a newer compiler.</source>
        <translation>Installieren Sie libtinfo5 und libncurses5 oder ncurses-compat-libs, oder verwenden Sie einen neueren Compiler.</translation>
    </message>
    <message>
        <source>The code needs Android&apos;s API level {name}, and the build aims at a lower one.</source>
        <translation>Der Code braucht Androids API-Level {name}, und der Build zielt auf ein niedrigeres.</translation>
    </message>
    <message>
        <source>Configure again with ANDROID_NDK_API_LEVEL={name}.</source>
        <translation>Konfigurieren Sie erneut mit ANDROID_NDK_API_LEVEL={name}.</translation>
    </message>
    <message>
        <source>The Android SDK&apos;s build tools are not of a version that this Bazel can use. Those from 31 on have no dx.</source>
        <translation>Die Build-Tools des Android-SDK haben keine Version, die dieses Bazel verwenden kann. Ab 31 enthalten sie kein dx.</translation>
    </message>
    <message>
        <source>Install the build tools 30.0.3 with sdkmanager, or those that the message asks for, and configure again with them.</source>
        <translation>Installieren Sie mit sdkmanager die Build-Tools 30.0.3 oder die in der Meldung verlangten, und konfigurieren Sie damit erneut.</translation>
    </message>
    <message>
        <source>{name} is a part of Android, and this compiler is not the NDK&apos;s.</source>
        <translation>{name} gehört zu Android, und dieser Compiler ist nicht der des NDK.</translation>
    </message>
    <message>
        <source>Configure the NDK, and build with --config=android_arm64 or one of its kin. For another system, choose a target that is not Android&apos;s.</source>
        <translation>Konfigurieren Sie das NDK, und bauen Sie mit --config=android_arm64 oder Ähnlichem. Wählen Sie für ein anderes System ein Ziel, das nicht für Android ist.</translation>
    </message>
    <message>
        <source>Configure again with the NDK that this release supports (r21e up to 2.14, r25b from 2.15), and an API level of 21 or more.</source>
        <translation>Konfigurieren Sie erneut mit dem NDK, das diese Version unterstützt (r21e bis 2.14, r25b ab 2.15), und einem API-Level ab 21.</translation>
    </message>
    <message>
        <source>{name} is given to both the C and the C++ compiler, and fits only one of them.</source>
        <translation>{name} wird dem C- und dem C++-Compiler gegeben und passt nur zu einem von beiden.</translation>
    </message>
    <message>
        <source>Pass it with --cxxopt or --conlyopt, and not with --copt or among the optimization flags.</source>
        <translation>Übergeben Sie es mit --cxxopt oder --conlyopt, nicht mit --copt oder unter den Optimierungsflags.</translation>
    </message>
    <message>
        <source>This release can download only the versions of {name} that it lists, and another one is asked for.</source>
        <translation>Diese Version kann nur die aufgeführten Versionen von {name} herunterladen, und verlangt wird eine andere.</translation>
    </message>
    <message>
        <source>Set HERMETIC_{name}_VERSION to one in the message&apos;s list, in full, or name an installed copy with LOCAL_{name}_PATH.</source>
        <translation>Setzen Sie HERMETIC_{name}_VERSION vollständig auf eine aus der Liste der Meldung, oder geben Sie mit LOCAL_{name}_PATH eine installierte Kopie an.</translation>
    </message>
    <message>
        <source>nvcc cannot run its host compiler, or that compiler has no C++ part.</source>
        <translation>nvcc kann seinen Host-Compiler nicht starten, oder diesem fehlt der C++-Teil.</translation>
    </message>
    <message>
        <source>Point GCC_HOST_COMPILER_PATH at a real GCC, and install the g++ of that same version.</source>
        <translation>Richten Sie GCC_HOST_COMPILER_PATH auf einen echten GCC, und installieren Sie das g++ derselben Version.</translation>
    </message>
    <message>
        <source>The compiler has run an assembler or a front end of another toolchain, which it found on PATH ({name}).</source>
        <translation>Der Compiler hat einen Assembler oder ein Frontend einer anderen Toolchain gestartet, das er im PATH gefunden hat ({name}).</translation>
    </message>
    <message>
        <source>Take other toolchains&apos; own folders off PATH, and install the g++ and binutils that belong to this compiler.</source>
        <translation>Nehmen Sie die Ordner anderer Toolchains aus dem PATH, und installieren Sie das g++ und die binutils, die zu diesem Compiler gehören.</translation>
    </message>
    <message>
        <source>A part of the build supports only little-endian CPUs, and this one is big-endian.</source>
        <translation>Ein Teil des Builds unterstützt nur Little-Endian-CPUs, und diese ist Big-Endian.</translation>
    </message>
    <message>
        <source>Leave out the part that the line names, or apply your platform&apos;s patches, or use a release that has been ported to it.</source>
        <translation>Lassen Sie den in der Zeile genannten Teil weg, wenden Sie die Patches Ihrer Plattform an, oder verwenden Sie eine dorthin portierte Version.</translation>
    </message>
    <message>
        <source>The code assumes a 64-bit CPU, and this build is for a 32-bit one.</source>
        <translation>Der Code setzt eine 64-Bit-CPU voraus, und dieser Build ist für eine mit 32 Bit.</translation>
    </message>
    <message>
        <source>Build for a 64-bit system, or build only TensorFlow Lite.</source>
        <translation>Bauen Sie für ein 64-Bit-System, oder bauen Sie nur TensorFlow Lite.</translation>
    </message>
    <message>
        <source>{name} belongs to MKL, oneDNN or Arm&apos;s Compute Library, which this configuration asks for and the build does not provide.</source>
        <translation>{name} gehört zu MKL, oneDNN oder Arms Compute Library, was diese Konfiguration verlangt und der Build nicht bereitstellt.</translation>
    </message>
    <message>
        <source>The compiler does not find the macOS SDK, which holds &lt;{name}&gt;: Xcode or its command line tools are missing, or have changed.</source>
        <translation>Der Compiler findet das macOS-SDK mit &lt;{name}&gt; nicht: Xcode oder seine Kommandozeilenwerkzeuge fehlen oder haben sich geändert.</translation>
    </message>
    <message>
        <source>Run `xcode-select --install`, set SDKROOT to what `xcrun --show-sdk-path` prints, and run `bazel clean --expunge`.</source>
        <translation>Führen Sie `xcode-select --install` aus, setzen Sie SDKROOT auf die Ausgabe von `xcrun --show-sdk-path`, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>The bundled libpng takes this Mac for a classic one, because newer versions of Clang define TARGET_OS_MAC.</source>
        <translation>Das mitgelieferte libpng hält diesen Mac für einen klassischen, weil neuere Clang-Versionen TARGET_OS_MAC definieren.</translation>
    </message>
    <message>
        <source>Add --copt=-fno-define-target-os-macros and the same --host_copt to bazel_flags, or use an older Xcode or a later release.</source>
        <translation>Fügen Sie --copt=-fno-define-target-os-macros und dasselbe als --host_copt zu bazel_flags hinzu, oder verwenden Sie ein älteres Xcode oder eine spätere Version.</translation>
    </message>
    <message>
        <source>The generated schema and the FlatBuffers headers are of different versions.</source>
        <translation>Das erzeugte Schema und die FlatBuffers-Header haben verschiedene Versionen.</translation>
    </message>
    <message>
        <source>Use the FlatBuffers that this release bundles, and not the system&apos;s, or generate the schema again with your flatc.</source>
        <translation>Verwenden Sie das mitgelieferte FlatBuffers statt dem des Systems, oder erzeugen Sie das Schema mit Ihrem flatc neu.</translation>
    </message>
    <message>
        <source>protoc cannot find {name}, which happens when protobuf is taken from the system.</source>
        <translation>protoc findet {name} nicht, was vorkommt, wenn protobuf vom System genommen wird.</translation>
    </message>
    <message>
        <source>Set PROTOBUF_INCLUDE_PATH to the include folder of that protobuf, or take it out of system_libs (TF_SYSTEM_LIBS).</source>
        <translation>Setzen Sie PROTOBUF_INCLUDE_PATH auf den include-Ordner dieses protobuf, oder nehmen Sie es aus system_libs (TF_SYSTEM_LIBS).</translation>
    </message>
    <message>
        <source>The build finds no ROCm library {name}: it is not installed, or this ROCm has renamed or moved it.</source>
        <translation>Der Build findet keine ROCm-Bibliothek {name}: Sie ist nicht installiert, oder dieses ROCm hat sie umbenannt oder verschoben.</translation>
    </message>
    <message>
        <source>Install it and set ROCM_PATH to ROCm&apos;s real folder, or use the release or the branch of AMD&apos;s fork that is made for this ROCm.</source>
        <translation>Installieren Sie sie und setzen Sie ROCM_PATH auf den echten Ordner von ROCm, oder verwenden Sie die Version oder den Zweig von AMDs Fork für dieses ROCm.</translation>
    </message>
    <message>
        <source>The build aims at an older iOS than the code or this Xcode supports.</source>
        <translation>Der Build zielt auf ein älteres iOS, als der Code oder dieses Xcode unterstützt.</translation>
    </message>
    <message>
        <source>Raise it with --ios_minimum_os, to 12.0 or what the message names, and leave the 32-bit CPUs out.</source>
        <translation>Erhöhen Sie es mit --ios_minimum_os auf 12.0 oder den Wert aus der Meldung, und lassen Sie die 32-Bit-CPUs weg.</translation>
    </message>
    <message>
        <source>One step mixes Apple&apos;s platforms, such as macOS, iOS and the simulator.</source>
        <translation>Ein Schritt mischt Apples Plattformen, etwa macOS, iOS und den Simulator.</translation>
    </message>
    <message>
        <source>Build the framework&apos;s target for each platform with its own configuration, such as --config=ios_arm64 or --config=ios_sim_arm64.</source>
        <translation>Bauen Sie das Framework-Ziel für jede Plattform mit ihrer eigenen Konfiguration, etwa --config=ios_arm64 oder --config=ios_sim_arm64.</translation>
    </message>
    <message>
        <source>The package&apos;s own {name} is missing: Python has imported the source folder, or a package whose ops were never compiled.</source>
        <translation>Das paketeigene {name} fehlt: Python hat den Quellordner importiert oder ein Paket, dessen Ops nie übersetzt wurden.</translation>
    </message>
    <message>
        <source>Build the wheel with Bazel, install it, and start Python outside the checkout.</source>
        <translation>Bauen Sie das Wheel mit Bazel, installieren Sie es, und starten Sie Python außerhalb des Checkouts.</translation>
    </message>
    <message>
        <source>{name} is in LLVM&apos;s code for this CPU, which the release&apos;s BUILD files do not link in on this platform.</source>
        <translation>{name} liegt in LLVMs Code für diese CPU, den die BUILD-Dateien dieser Version auf dieser Plattform nicht einbinden.</translation>
    </message>
    <message>
        <source>Add this CPU&apos;s CodeGen and AsmParser targets of @llvm-project to that rule&apos;s deps, or use a later release.</source>
        <translation>Fügen Sie die Ziele CodeGen und AsmParser von @llvm-project für diese CPU zu den deps der Regel hinzu, oder verwenden Sie eine spätere Version.</translation>
    </message>
    <message>
        <source>{name} belongs to the bundled {library}, whose BUILD file chooses its sources by platform, and probably leaves some out for this one.</source>
        <translation>{name} gehört zum mitgelieferten {library}, dessen BUILD-Datei die Quellen nach Plattform wählt und für diese wohl einige auslässt.</translation>
    </message>
    <message>
        <source>Give Bazel the right --cpu, add this platform to that file&apos;s select(), or use a later release. For your own program, link {library} too.</source>
        <translation>Geben Sie Bazel das richtige --cpu, ergänzen Sie diese Plattform im select() der Datei, oder verwenden Sie eine spätere Version. Linken Sie für Ihr eigenes Programm auch {library}.</translation>
    </message>
    <message>
        <source>Link-time optimization has failed: the compiler, the linker and its plugin do not fit each other.</source>
        <translation>Die Optimierung beim Linken ist gescheitert: Compiler, Linker und dessen Plugin passen nicht zueinander.</translation>
    </message>
    <message>
        <source>Take -flto out of the flags, or add --copt=-fno-lto and --linkopt=-fno-lto to bazel_flags.</source>
        <translation>Nehmen Sie -flto aus den Flags, oder fügen Sie --copt=-fno-lto und --linkopt=-fno-lto zu bazel_flags hinzu.</translation>
    </message>
    <message>
        <source>The compiler is Spack&apos;s wrapper, and Bazel hides the variables that it needs.</source>
        <translation>Der Compiler ist Spacks Wrapper, und Bazel verbirgt die Variablen, die er braucht.</translation>
    </message>
    <message>
        <source>Use the Bazel that Spack builds, which passes them on, or name the real compiler.</source>
        <translation>Verwenden Sie das von Spack gebaute Bazel, das sie weiterreicht, oder geben Sie den echten Compiler an.</translation>
    </message>
    <message>
        <source>A script of the build needs Perl&apos;s module {name}.</source>
        <translation>Ein Skript des Builds braucht das Perl-Modul {name}.</translation>
    </message>
    <message>
        <source>Install the whole of Perl (perl, or perl-core on Red Hat&apos;s systems), then resume.</source>
        <translation>Installieren Sie Perl vollständig (perl, auf Red-Hat-Systemen perl-core), und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>setuptools, wheel and packaging do not fit each other, or are stricter than the release&apos;s setup.py expects.</source>
        <translation>setuptools, wheel und packaging passen nicht zueinander oder sind strenger, als das setup.py dieser Version erwartet.</translation>
    </message>
    <message>
        <source>Upgrade the three together. If it stays, install those of the release&apos;s time, such as &apos;setuptools&lt;66&apos; and &apos;wheel&lt;0.40&apos;.</source>
        <translation>Aktualisieren Sie die drei gemeinsam. Bleibt der Fehler, installieren Sie die aus der Zeit dieser Version, etwa &apos;setuptools&lt;66&apos; und &apos;wheel&lt;0.40&apos;.</translation>
    </message>
    <message>
        <source>A file for the wheel is dated before 1980, which a ZIP file cannot hold.</source>
        <translation>Eine Datei für das Wheel ist vor 1980 datiert, was eine ZIP-Datei nicht speichern kann.</translation>
    </message>
    <message>
        <source>Set SOURCE_DATE_EPOCH=315532800, and pack the wheel again.</source>
        <translation>Setzen Sie SOURCE_DATE_EPOCH=315532800, und packen Sie das Wheel erneut.</translation>
    </message>
    <message>
        <source>The release, or a package that it bundles, relies on the inner workings of an older Python.</source>
        <translation>Diese Version oder ein mitgeliefertes Paket verlässt sich auf Interna eines älteren Python.</translation>
    </message>
    <message>
        <source>This Python is not one that the release or one of its requirements accepts ({name}).</source>
        <translation>Dieses Python wird von dieser Version oder einer ihrer Abhängigkeiten nicht akzeptiert ({name}).</translation>
    </message>
    <message>
        <source>Choose a Python that this release was tested with, in its latest patch version.</source>
        <translation>Wählen Sie ein Python, mit dem diese Version getestet wurde, in seiner neuesten Patch-Version.</translation>
    </message>
    <message>
        <source>TensorFlow 2.6 and older were written for NumPy 1.19, and later ones treat its tensors otherwise.</source>
        <translation>TensorFlow 2.6 und älter wurden für NumPy 1.19 geschrieben, und spätere behandeln seine Tensoren anders.</translation>
    </message>
    <message>
        <source>Install &apos;numpy&lt;1.20&apos;, or use a later release.</source>
        <translation>Installieren Sie &apos;numpy&lt;1.20&apos;, oder verwenden Sie eine spätere Version.</translation>
    </message>
    <message>
        <source>pip cannot reach its index, or the download takes too long.</source>
        <translation>pip erreicht seinen Index nicht, oder der Download dauert zu lange.</translation>
    </message>
    <message>
        <source>Check the connection, or pass https_proxy or a nearer PIP_INDEX_URL with --repo_env, then resume.</source>
        <translation>Prüfen Sie die Verbindung, oder übergeben Sie https_proxy oder eine nähere PIP_INDEX_URL mit --repo_env, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>{name} gets its BUILD file only when the checkout is configured for iOS. Older releases keep it under lite/experimental.</source>
        <translation>{name} bekommt seine BUILD-Datei erst, wenn der Checkout für iOS konfiguriert wird. Ältere Versionen haben es unter lite/experimental.</translation>
    </message>
    <message>
        <source>Run ./configure on a Mac and answer yes to iOS, or set TF_CONFIGURE_IOS=1 for it.</source>
        <translation>Führen Sie ./configure auf einem Mac aus und bejahen Sie iOS, oder setzen Sie dafür TF_CONFIGURE_IOS=1.</translation>
    </message>
    <message>
        <source>Bazel asked the configured Python for the folder of its headers, and that failed: its path is wrong, it lacks distutils, or it is newer than the release.</source>
        <translation>Bazel hat das konfigurierte Python nach dem Ordner seiner Header gefragt, und das ist gescheitert: Sein Pfad ist falsch, ihm fehlt distutils, oder es ist neuer als diese Version.</translation>
    </message>
    <message>
        <source>Configure again with a Python that this release was tested with, and install its python3-dev and python3-distutils.</source>
        <translation>Konfigurieren Sie erneut mit einem Python, mit dem diese Version getestet wurde, und installieren Sie dessen python3-dev und python3-distutils.</translation>
    </message>
    <message>
        <source>There is no official {name}: that version was not published for this platform, or does not exist.</source>
        <translation>Es gibt kein offizielles {name}: Diese Version wurde für diese Plattform nicht veröffentlicht oder existiert nicht.</translation>
    </message>
    <message>
        <source>Build that Bazel from its dist archive, or set USE_BAZEL_VERSION to the nearest one that was published for this platform.</source>
        <translation>Bauen Sie dieses Bazel aus seinem dist-Archiv, oder setzen Sie USE_BAZEL_VERSION auf die nächstgelegene, die für diese Plattform veröffentlicht wurde.</translation>
    </message>
    <message>
        <source>The build&apos;s own list of tools lacks what was chosen: {name}</source>
        <translation>Der buildeigenen Liste von Werkzeugen fehlt das Gewählte: {name}</translation>
    </message>
    <message>
        <source>Choose one that the message lists, or use a later release, or a tool that is installed on this machine.</source>
        <translation>Wählen Sie etwas, das die Meldung aufführt, oder verwenden Sie eine spätere Version oder ein auf diesem Rechner installiertes Werkzeug.</translation>
    </message>
    <message>
        <source>Bazel has no option {name}. It is a flag of the compiler, or is mistyped.</source>
        <translation>Bazel hat keine Option {name}. Es ist ein Flag des Compilers oder vertippt.</translation>
    </message>
    <message>
        <source>Pass a compiler&apos;s flag as --copt={name}, and type Bazel&apos;s own with two plain hyphens.</source>
        <translation>Übergeben Sie ein Compiler-Flag als --copt={name}, und schreiben Sie Bazels eigene mit zwei einfachen Bindestrichen.</translation>
    </message>
    <message>
        <source>This release has no target {name}, but its package has {other}.</source>
        <translation>Diese Version hat kein Ziel {name}, aber sein Paket hat {other}.</translation>
    </message>
    <message>
        <source>Build {other} instead, or check out the release that your instructions are for.</source>
        <translation>Bauen Sie stattdessen {other}, oder checken Sie die Version aus, für die Ihre Anleitung gilt.</translation>
    </message>
    <message>
        <source>This checkout has no {name}: the command is for another release, in which it had not yet been moved or removed, or had already been added.</source>
        <translation>Dieser Checkout hat kein {name}: Der Befehl gilt für eine andere Version, in der es noch nicht verschoben oder entfernt oder schon hinzugefügt war.</translation>
    </message>
    <message>
        <source>Look up its present name with `bazel query`, or check out the release that your instructions are for.</source>
        <translation>Suchen Sie den heutigen Namen mit `bazel query`, oder checken Sie die Version aus, für die Ihre Anleitung gilt.</translation>
    </message>
    <message>
        <source>The command asks for a GPU build, and the checkout is configured without one.</source>
        <translation>Der Befehl verlangt einen GPU-Build, und der Checkout ist ohne konfiguriert.</translation>
    </message>
    <message>
        <source>Configure again with CUDA or ROCm switched on, or leave --config=cuda and --config=rocm out.</source>
        <translation>Konfigurieren Sie erneut mit eingeschaltetem CUDA oder ROCm, oder lassen Sie --config=cuda und --config=rocm weg.</translation>
    </message>
    <message>
        <source>The command uses a remote cache or remote workers, such as upstream&apos;s, to which this machine has no access.</source>
        <translation>Der Befehl verwendet einen entfernten Cache oder entfernte Arbeiter, etwa die von Upstream, auf die dieser Rechner keinen Zugriff hat.</translation>
    </message>
    <message>
        <source>Leave out the configurations whose names hold rbe or cache, or give Bazel your own credentials.</source>
        <translation>Lassen Sie die Konfigurationen mit rbe oder cache im Namen weg, oder geben Sie Bazel Ihre eigenen Zugangsdaten.</translation>
    </message>
    <message>
        <source>A build file asks a plain value for {name}, which it does not have. Either this commit is broken, or it was written for another Bazel.</source>
        <translation>Eine Build-Datei verlangt von einem einfachen Wert {name}, was er nicht hat. Entweder ist dieser Commit fehlerhaft, oder er wurde für ein anderes Bazel geschrieben.</translation>
    </message>
    <message>
        <source>Use the latest patch release or a later commit, with the Bazel in .bazelversion, or correct the line that the traceback names.</source>
        <translation>Verwenden Sie die neueste Patch-Version oder einen späteren Commit mit dem Bazel aus .bazelversion, oder berichtigen Sie die im Traceback genannte Zeile.</translation>
    </message>
    <message>
        <source>A downloaded archive has no folder {name}, so it is not the archive that the rule was written for.</source>
        <translation>Ein heruntergeladenes Archiv hat keinen Ordner {name}, ist also nicht das, für das die Regel geschrieben wurde.</translation>
    </message>
    <message>
        <source>Correct the rule&apos;s strip_prefix or its address, or use a later patch release.</source>
        <translation>Berichtigen Sie strip_prefix oder die Adresse der Regel, oder verwenden Sie eine spätere Patch-Version.</translation>
    </message>
    <message>
        <source>git refuses {name}, which belongs to another user, as is usual in a container.</source>
        <translation>git verweigert {name}, das einem anderen Benutzer gehört, wie in Containern üblich.</translation>
    </message>
    <message>
        <source>Run `git config --global --add safe.directory {name}`, or build as its owner.</source>
        <translation>Führen Sie `git config --global --add safe.directory {name}` aus, oder bauen Sie als dessen Eigentümer.</translation>
    </message>
    <message>
        <source>{name} changed while the build was reading it.</source>
        <translation>{name} hat sich geändert, während der Build es las.</translation>
    </message>
    <message>
        <source>Resume, and leave the checkout alone meanwhile. Keep it on a local disk.</source>
        <translation>Setzen Sie fort, und lassen Sie den Checkout währenddessen unberührt. Halten Sie ihn auf einer lokalen Platte.</translation>
    </message>
    <message>
        <source>{name} differs from the checksum that the source pins: the download was damaged, or the server has packed the archive anew.</source>
        <translation>{name} weicht von der Prüfsumme ab, die der Quelltext festlegt: Der Download war beschädigt, oder der Server hat das Archiv neu gepackt.</translation>
    </message>
    <message>
        <source>Resume once, or put an intact copy into a --distdir folder. If the same sum comes again, use a later patch release, or check the archive and put its sum into the rule&apos;s sha256.</source>
        <translation>Setzen Sie einmal fort, oder legen Sie eine intakte Kopie in einen --distdir-Ordner. Kommt dieselbe Summe wieder, verwenden Sie eine spätere Patch-Version, oder prüfen Sie das Archiv und tragen Sie seine Summe als sha256 der Regel ein.</translation>
    </message>
    <message>
        <source>{file} does not compile, most often because the ops were written for another TensorFlow than the installed one, or use an older C++ standard.</source>
        <translation>{file} lässt sich nicht übersetzen, meist weil die Ops für ein anderes als das installierte TensorFlow geschrieben sind oder einen älteren C++-Standard verwenden.</translation>
    </message>
    <message>
        <source>Check out the branch that is made for the installed TensorFlow, and configure it again. From 2.10, compile with -std=c++17.</source>
        <translation>Checken Sie den Zweig für das installierte TensorFlow aus, und konfigurieren Sie ihn erneut. Übersetzen Sie ab 2.10 mit -std=c++17.</translation>
    </message>
    <message>
        <source>The error is at {file}, so the FlatBuffers whose headers are used is probably not the one that generated the schema.</source>
        <translation>Der Fehler liegt bei {file}, also ist das FlatBuffers, dessen Header verwendet werden, wohl nicht das, welches das Schema erzeugt hat.</translation>
    </message>
    <message>
        <source>The error is at {file}, so the protobuf whose headers are used is probably not the one that the code was generated or written for.</source>
        <translation>Der Fehler liegt bei {file}, also ist das protobuf, dessen Header verwendet werden, wohl nicht das, für das der Code erzeugt oder geschrieben wurde.</translation>
    </message>
    <message>
        <source>{file} is written against the interface of CUDA and its libraries, and the installed ones are probably newer or older than this release supports.</source>
        <translation>{file} ist gegen die Schnittstelle von CUDA und seinen Bibliotheken geschrieben, und die installierten sind wohl neuer oder älter, als diese Version unterstützt.</translation>
    </message>
    <message>
        <source>Use the CUDA and cuDNN that this release was tested with, or a release that is made for yours.</source>
        <translation>Verwenden Sie das CUDA und cuDNN, mit dem diese Version getestet wurde, oder eine Version, die für Ihres gemacht ist.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s own {name} does not fit the bundled Eigen&apos;s vector code for this CPU.</source>
        <translation>TensorFlows eigenes {name} passt nicht zum Vektorcode des mitgelieferten Eigen für diese CPU.</translation>
    </message>
    <message>
        <source>Use a later release or commit, or a CPU target without that instruction set.</source>
        <translation>Verwenden Sie eine spätere Version oder einen späteren Commit oder ein CPU-Ziel ohne diesen Befehlssatz.</translation>
    </message>
    <message>
        <source>The {library} in use has no {name}. Either it is another version than the bundled one, or this commit lacks an #include.</source>
        <translation>Das verwendete {library} hat kein {name}. Entweder ist es eine andere Version als die mitgelieferte, oder diesem Commit fehlt ein #include.</translation>
    </message>
    <message>
        <source>Use the bundled {library}: keep other copies out of system_libs, /usr/local/include and your own WORKSPACE. Otherwise add the #include, or use a later commit.</source>
        <translation>Verwenden Sie das mitgelieferte {library}: Halten Sie andere Kopien aus system_libs, /usr/local/include und Ihrem eigenen WORKSPACE heraus. Ergänzen Sie sonst das #include, oder verwenden Sie einen späteren Commit.</translation>
    </message>
    <message>
        <source>{file} gives std::{name} two different integer types, which are the same type only on the platform that upstream tests.</source>
        <translation>{file} gibt std::{name} zwei verschiedene Ganzzahltypen, die nur auf der von Upstream getesteten Plattform derselbe Typ sind.</translation>
    </message>
    <message>
        <source>Name the type in that call, as in std::{name}&lt;int64_t&gt;, or use a later release.</source>
        <translation>Geben Sie den Typ in diesem Aufruf an, etwa std::{name}&lt;int64_t&gt;, oder verwenden Sie eine spätere Version.</translation>
    </message>
    <message>
        <source>The rule that is linked does not depend on the library that has {name}. Either this commit lacks that dependency in your configuration, or Bazel is not the version that it was written for.</source>
        <translation>Die gelinkte Regel hängt nicht von der Bibliothek ab, die {name} enthält. Entweder fehlt diesem Commit in Ihrer Konfiguration diese Abhängigkeit, oder Bazel ist nicht die Version, für die er geschrieben wurde.</translation>
    </message>
    <message>
        <source>Use the Bazel in .bazelversion and a release or a later commit, or add that library to the rule&apos;s deps.</source>
        <translation>Verwenden Sie das Bazel aus .bazelversion und eine veröffentlichte Version oder einen späteren Commit, oder fügen Sie die Bibliothek zu den deps der Regel hinzu.</translation>
    </message>
    <message>
        <source>A Python program of the build ends with {name}Error, most often because the chosen Python or its packages are of other versions than the release expects.</source>
        <translation>Ein Python-Programm des Builds endet mit {name}Error, meist weil das gewählte Python oder seine Pakete andere Versionen haben, als diese Version erwartet.</translation>
    </message>
    <message>
        <source>Build in a fresh environment, with a Python that this release was tested with and only the packages that its setup.py names.</source>
        <translation>Bauen Sie in einer frischen Umgebung mit einem Python, mit dem diese Version getestet wurde, und nur mit den Paketen aus ihrem setup.py.</translation>
    </message>
    <message>
        <source>Bazel cannot load {name}, most often because it is another version than those rules were written for.</source>
        <translation>Bazel kann {name} nicht laden, meist weil es eine andere Version ist als die, für die diese Regeln geschrieben wurden.</translation>
    </message>
    <message>
        <source>Bazel rejects a call of {name} in a build file, most often because it is another version than the source expects.</source>
        <translation>Bazel lehnt einen Aufruf von {name} in einer Build-Datei ab, meist weil es eine andere Version ist, als der Quelltext erwartet.</translation>
    </message>
    <message>
        <source>upb treats warnings as errors, and Clang 16 and later warn of its use of offsetof.</source>
        <translation>upb behandelt Warnungen als Fehler, und Clang ab 16 warnt vor seiner Verwendung von offsetof.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-gnu-offsetof-extensions to bazel_flags, or --copt=-Wno-c23-extensions from Clang 19.</source>
        <translation>Fügen Sie --copt=-Wno-gnu-offsetof-extensions zu bazel_flags hinzu, ab Clang 19 --copt=-Wno-c23-extensions.</translation>
    </message>
    <message>
        <source>{name} imports the TensorFlow that was just built, and that aborts, most often because --config=monolithic links parts of it in twice.</source>
        <translation>{name} importiert das eben gebaute TensorFlow, und das bricht ab, meist weil --config=monolithic Teile davon doppelt einbindet.</translation>
    </message>
    <message>
        <source>Leave --config=monolithic out for targets that need the Python package, and uninstall other copies of TensorFlow from the chosen Python.</source>
        <translation>Lassen Sie --config=monolithic bei Zielen weg, die das Python-Paket brauchen, und deinstallieren Sie andere Kopien von TensorFlow aus dem gewählten Python.</translation>
    </message>
    <message>
        <source>{name} ends with status 127, which means that a program or one of its libraries was not found.</source>
        <translation>{name} endet mit Status 127, was bedeutet, dass ein Programm oder eine seiner Bibliotheken nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>See that a plain `python` is on PATH, and pass PATH and LD_LIBRARY_PATH on with --action_env and --host_action_env.</source>
        <translation>Sorgen Sie dafür, dass ein einfaches `python` im PATH liegt, und reichen Sie PATH und LD_LIBRARY_PATH mit --action_env und --host_action_env weiter.</translation>
    </message>
    <message>
        <source>With GCC 13 and later, this release&apos;s Eigen cannot convert its half type for AVX512-FP16, which Sapphire Rapids and later CPUs have.</source>
        <translation>Mit GCC ab 13 kann das Eigen dieser Version seinen Typ half nicht für AVX512-FP16 umwandeln, das Sapphire Rapids und spätere CPUs haben.</translation>
    </message>
    <message>
        <source>{file} belongs to the support for ROCm. Either this ROCm is newer or older than the code, or this commit is broken for ROCm.</source>
        <translation>{file} gehört zur Unterstützung für ROCm. Entweder ist dieses ROCm neuer oder älter als der Code, oder dieser Commit ist für ROCm fehlerhaft.</translation>
    </message>
    <message>
        <source>Use the branch of AMD&apos;s fork that is made for this ROCm version, or a later commit.</source>
        <translation>Verwenden Sie den Zweig von AMDs Fork für diese ROCm-Version oder einen späteren Commit.</translation>
    </message>
    <message>
        <source>This CUDA is newer than this Clang fully supports, and the build makes that warning an error.</source>
        <translation>Dieses CUDA ist neuer, als dieses Clang voll unterstützt, und der Build macht aus der Warnung einen Fehler.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-unknown-cuda-version and the same --host_copt to bazel_flags, or use a newer Clang.</source>
        <translation>Fügen Sie --copt=-Wno-unknown-cuda-version und dasselbe als --host_copt zu bazel_flags hinzu, oder verwenden Sie ein neueres Clang.</translation>
    </message>
    <message>
        <source>The assembler cannot read what the compiler has written, most often because binutils are older than the compiler.</source>
        <translation>Der Assembler kann nicht lesen, was der Compiler geschrieben hat, meist weil die binutils älter sind als der Compiler.</translation>
    </message>
    <message>
        <source>Bazel has misread what this Clang prints about its linker, and takes &quot;{name}&quot; for the linker&apos;s name.</source>
        <translation>Bazel hat falsch gelesen, was dieses Clang über seinen Linker ausgibt, und hält „{name}“ für dessen Namen.</translation>
    </message>
    <message>
        <source>Use a later Bazel or another Clang (on a Mac, Xcode&apos;s own), and run `bazel clean --expunge`.</source>
        <translation>Verwenden Sie ein späteres Bazel oder ein anderes Clang (auf dem Mac das von Xcode), und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>Link both -ltensorflow_cc and -ltensorflow_framework (for Lite, -ltensorflowlite, or -ltensorflowlite_c for its C interface) after your objects, and compile with the -std and _GLIBCXX_USE_CXX11_ABI that they were built with.</source>
        <translation>Linken Sie -ltensorflow_cc und -ltensorflow_framework (für Lite -ltensorflowlite, für dessen C-Schnittstelle -ltensorflowlite_c) nach Ihren Objekten, und übersetzen Sie mit dem -std und _GLIBCXX_USE_CXX11_ABI, mit dem sie gebaut wurden.</translation>
    </message>
    <message>
        <source>./configure offers to download a Clang, but this release no longer supports that choice.</source>
        <translation>./configure bietet an, ein Clang herunterzuladen, aber diese Version unterstützt diese Wahl nicht mehr.</translation>
    </message>
    <message>
        <source>Configure again and answer no to that question (TF_DOWNLOAD_CLANG=0). To build with Clang, install one and name it in CC.</source>
        <translation>Konfigurieren Sie erneut und verneinen Sie diese Frage (TF_DOWNLOAD_CLANG=0). Um mit Clang zu bauen, installieren Sie eines und geben Sie es in CC an.</translation>
    </message>
    <message>
        <source>The nvcc of the first CUDA 10.1 has a bug that spoils protobuf&apos;s map.h for the host compiler.</source>
        <translation>Das nvcc des ersten CUDA 10.1 hat einen Fehler, der protobufs map.h für den Host-Compiler verdirbt.</translation>
    </message>
    <message>
        <source>Install CUDA 10.1 Update 2, or use CUDA 10.0.</source>
        <translation>Installieren Sie CUDA 10.1 Update 2, oder verwenden Sie CUDA 10.0.</translation>
    </message>
    <message>
        <source>{name} came with Android&apos;s API level 26, and this build aims at a lower level or at another system.</source>
        <translation>{name} kam mit Androids API-Level 26, und dieser Build zielt auf ein niedrigeres Level oder auf ein anderes System.</translation>
    </message>
    <message>
        <source>Configure again with ANDROID_NDK_API_LEVEL=26. For a lower level or another system, use a later release, or take -lnativewindow out of tensorflow/lite/delegates/gpu/build_defs.bzl.</source>
        <translation>Konfigurieren Sie erneut mit ANDROID_NDK_API_LEVEL=26. Für ein niedrigeres Level oder ein anderes System verwenden Sie ein späteres Release, oder entfernen Sie -lnativewindow aus tensorflow/lite/delegates/gpu/build_defs.bzl.</translation>
    </message>
    <message>
        <source>This compiler has no -march=native: it compiles for another machine, or for POWER or ARM, where the flag is -mcpu.</source>
        <translation>Dieser Compiler kennt kein -march=native: Er übersetzt für einen anderen Rechner oder für POWER oder ARM, wo das Flag -mcpu heißt.</translation>
    </message>
    <message>
        <source>For another machine, such as a phone, leave --config=opt and -march=native out. Otherwise use -mcpu=native instead.</source>
        <translation>Für einen anderen Rechner, etwa ein Telefon, lassen Sie --config=opt und -march=native weg. Verwenden Sie sonst stattdessen -mcpu=native.</translation>
    </message>
    <message>
        <source>The assembler&apos;s input ends in the middle, so the compiler died while it wrote, most often because memory ran out.</source>
        <translation>Die Eingabe des Assemblers bricht mittendrin ab, der Compiler starb also beim Schreiben, meist weil der Speicher ausging.</translation>
    </message>
    <message>
        <source>Bazel does not find the compiler that CC names, or gcc if CC is not set.</source>
        <translation>Bazel findet den Compiler nicht, den CC nennt, oder gcc, wenn CC nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Install g++ or Clang, and set CC to its full path, without any flags.</source>
        <translation>Installieren Sie g++ oder Clang, und setzen Sie CC auf dessen vollen Pfad, ohne Flags.</translation>
    </message>
    <message>
        <source>The library of select TensorFlow ops needs {name}, and protobuf is linked into it only in a monolithic build.</source>
        <translation>Die Bibliothek der ausgewählten TensorFlow-Ops braucht {name}, und protobuf wird nur in einem monolithischen Build in sie gelinkt.</translation>
    </message>
    <message>
        <source>Build that library with --config=monolithic, or use a later release.</source>
        <translation>Bauen Sie diese Bibliothek mit --config=monolithic, oder verwenden Sie ein späteres Release.</translation>
    </message>
    <message>
        <source>The linker is older than the macOS SDK, and cannot read its libraries. It is usually conda&apos;s.</source>
        <translation>Der Linker ist älter als das macOS-SDK und kann dessen Bibliotheken nicht lesen. Meist ist es der von conda.</translation>
    </message>
    <message>
        <source>The objects of this link disagree on how 32-bit ARM passes floating-point values.</source>
        <translation>Die Objekte dieses Links sind uneins darüber, wie 32-Bit-ARM Gleitkommawerte übergibt.</translation>
    </message>
    <message>
        <source>Give all code the toolchain&apos;s own -mfloat-abi, which is hard for armhf, or take that flag out.</source>
        <translation>Geben Sie allem Code das eigene -mfloat-abi der Toolchain, bei armhf also hard, oder entfernen Sie dieses Flag.</translation>
    </message>
    <message>
        <source>The generator of GPU kernels has failed, usually because it does not find CUDA&apos;s ptxas and libdevice or ROCm&apos;s lld and device libraries, or because they do not know a chosen GPU.</source>
        <translation>Der Generator der GPU-Kernel ist gescheitert, meist weil er ptxas und libdevice von CUDA oder lld und die Gerätebibliotheken von ROCm nicht findet oder weil diese eine gewählte GPU nicht kennen.</translation>
    </message>
    <message>
        <source>Check the path of CUDA or ROCM_PATH, and choose only GPUs that it and this release know. Or add --//tensorflow/core/kernels/mlir_generated:enable_gpu=false to bazel_flags.</source>
        <translation>Prüfen Sie den Pfad von CUDA oder ROCM_PATH, und wählen Sie nur GPUs, die es und dieses Release kennen. Oder fügen Sie --//tensorflow/core/kernels/mlir_generated:enable_gpu=false zu bazel_flags hinzu.</translation>
    </message>
    <message>
        <source>This patchelf is too old to know {name}, and takes it for a file.</source>
        <translation>Dieses patchelf ist zu alt, um {name} zu kennen, und hält es für eine Datei.</translation>
    </message>
    <message>
        <source>Install patchelf 0.14 or later, then resume.</source>
        <translation>Installieren Sie patchelf 0.14 oder neuer, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>The installed protobuf package is of version 4 or later, and refuses code that an older protoc has generated.</source>
        <translation>Das installierte Paket protobuf hat Version 4 oder neuer und lehnt Code ab, den ein älteres protoc erzeugt hat.</translation>
    </message>
    <message>
        <source>Install &apos;protobuf&lt;3.21&apos; into the chosen Python.</source>
        <translation>Installieren Sie &apos;protobuf&lt;3.21&apos; in das gewählte Python.</translation>
    </message>
    <message>
        <source>The wheel is for Python {python} on {name}. Either this pip belongs to another Python, or that Python was built for an older macOS and takes this one for 10.16.</source>
        <translation>Das Wheel ist für Python {python} auf {name}. Entweder gehört dieses pip zu einem anderen Python, oder dieses Python wurde für ein älteres macOS gebaut und hält dieses für 10.16.</translation>
    </message>
    <message>
        <source>Upgrade pip, and run `SYSTEM_VERSION_COMPAT=0 python -m pip install` with the Python that it was built for. `pip debug --verbose` lists the tags that it accepts.</source>
        <translation>Aktualisieren Sie pip, und führen Sie `SYSTEM_VERSION_COMPAT=0 python -m pip install` mit dem Python aus, für das es gebaut wurde. `pip debug --verbose` listet die Tags auf, die es annimmt.</translation>
    </message>
    <message>
        <source>Configure again with Android switched on, and with the NDK version that this release recommends. For Linux on ARM, build with --config=elinux_aarch64 or --config=elinux_armhf instead.</source>
        <translation>Konfigurieren Sie erneut mit eingeschaltetem Android und mit der NDK-Version, die dieses Release empfiehlt. Für Linux auf ARM bauen Sie stattdessen mit --config=elinux_aarch64 oder --config=elinux_armhf.</translation>
    </message>
    <message>
        <source>This Bazel has no option {name}. It is mistyped, belongs before the word `build` or to the compiler, or is of another version of Bazel.</source>
        <translation>Dieses Bazel hat keine Option {name}. Sie ist vertippt, gehört vor das Wort `build` oder zum Compiler, oder sie stammt aus einer anderen Version von Bazel.</translation>
    </message>
    <message>
        <source>Correct it, or pass a compiler&apos;s flag with --copt. If it comes from the release&apos;s .bazelrc, use the Bazel in .bazelversion.</source>
        <translation>Korrigieren Sie sie, oder übergeben Sie ein Compiler-Flag mit --copt. Stammt sie aus der .bazelrc des Releases, verwenden Sie das Bazel aus .bazelversion.</translation>
    </message>
    <message>
        <source>Bazel cannot read {name}, which the command or another rc file names.</source>
        <translation>Bazel kann {name} nicht lesen, das der Befehl oder eine andere rc-Datei nennt.</translation>
    </message>
    <message>
        <source>Run the configure script if it writes that file. Otherwise correct the path, or take its import out.</source>
        <translation>Führen Sie das configure-Skript aus, falls es diese Datei schreibt. Korrigieren Sie sonst den Pfad, oder entfernen Sie ihren Import.</translation>
    </message>
    <message>
        <source>Bazel cannot delete a folder of its own, which happens on a network disk, and in a folder that a container shares with a Mac.</source>
        <translation>Bazel kann einen eigenen Ordner nicht löschen. Das geschieht auf einem Netzlaufwerk und in einem Ordner, den ein Container mit einem Mac teilt.</translation>
    </message>
    <message>
        <source>The compiler has no std::{name} here. Either the file lacks an #include, or the compiler or the chosen C++ standard is older than the code needs.</source>
        <translation>Der Compiler hat hier kein std::{name}. Entweder fehlt der Datei ein #include, oder der Compiler oder der gewählte C++-Standard ist älter, als der Code verlangt.</translation>
    </message>
    <message>
        <source>Add the header that declares it, or use the compiler that this release was tested with and no -std flag of your own.</source>
        <translation>Fügen Sie den Header hinzu, der es deklariert, oder verwenden Sie den Compiler, mit dem dieses Release getestet wurde, ohne eigenes -std-Flag.</translation>
    </message>
    <message>
        <source>The bundled NASM does not compile, most often because a folder on CPATH, such as Python&apos;s, has a header with the name of one of its own.</source>
        <translation>Das mitgelieferte NASM lässt sich nicht übersetzen, meist weil ein Ordner in CPATH, etwa der von Python, einen Header mit dem Namen eines seiner eigenen enthält.</translation>
    </message>
    <message>
        <source>Unset CPATH and C_INCLUDE_PATH, or use the system&apos;s NASM by adding nasm to system_libs (TF_SYSTEM_LIBS).</source>
        <translation>Löschen Sie CPATH und C_INCLUDE_PATH, oder verwenden Sie das NASM des Systems, indem Sie nasm zu system_libs (TF_SYSTEM_LIBS) hinzufügen.</translation>
    </message>
    <message>
        <source>CUDA&apos;s {name} has failed, most often because CUDA, the chosen capabilities and the release do not fit each other.</source>
        <translation>CUDAs {name} ist gescheitert, meist weil CUDA, die gewählten Capabilities und das Release nicht zueinander passen.</translation>
    </message>
    <message>
        <source>The compiler rejects a use of {name}. Either it is not one that the release was tested with, or this commit is broken.</source>
        <translation>Der Compiler lehnt eine Verwendung von {name} ab. Entweder wurde das Release nicht mit ihm getestet, oder dieser Commit ist defekt.</translation>
    </message>
    <message>
        <source>Clang ends with this status when it crashes or is killed, from a bug of its own or from lack of memory.</source>
        <translation>Clang endet mit diesem Status, wenn er abstürzt oder beendet wird, wegen eines eigenen Fehlers oder aus Speichermangel.</translation>
    </message>
    <message>
        <source>Resume with fewer jobs. If the same file fails again, use a newer Clang, or for Android a newer NDK.</source>
        <translation>Setzen Sie mit weniger Jobs fort. Scheitert dieselbe Datei erneut, verwenden Sie einen neueren Clang oder für Android ein neueres NDK.</translation>
    </message>
    <message>
        <source>nvcc has failed on {name}.cc, most often because CUDA or its host compiler does not fit the release, or because memory ran out.</source>
        <translation>nvcc ist an {name}.cc gescheitert, meist weil CUDA oder sein Host-Compiler nicht zum Release passt oder weil der Speicher ausging.</translation>
    </message>
    <message>
        <source>Resume with fewer jobs. If the same file fails again, use the CUDA and the compiler that this release was tested with.</source>
        <translation>Setzen Sie mit weniger Jobs fort. Scheitert dieselbe Datei erneut, verwenden Sie das CUDA und den Compiler, mit denen dieses Release getestet wurde.</translation>
    </message>
    <message>
        <source>The configuration of ROCm has failed, most often because a part is missing or this ROCm is newer than the release.</source>
        <translation>Die Konfiguration von ROCm ist gescheitert, meist weil ein Teil fehlt oder dieses ROCm neuer ist als das Release.</translation>
    </message>
    <message>
        <source>Check ROCM_PATH, and use the release or the branch of AMD&apos;s fork that is made for this ROCm.</source>
        <translation>Prüfen Sie ROCM_PATH, und verwenden Sie das Release oder den Zweig von AMDs Fork, der für dieses ROCm gemacht ist.</translation>
    </message>
    <message>
        <source>The rule {name} runs the configured Python, and has failed, most often because that Python is missing or lacks a package.</source>
        <translation>Die Regel {name} führt das konfigurierte Python aus und ist gescheitert, meist weil dieses Python fehlt oder ihm ein Paket fehlt.</translation>
    </message>
    <message>
        <source>Configure again with the full path of a Python that has its headers and NumPy, and see that a plain `python` is on PATH.</source>
        <translation>Konfigurieren Sie erneut mit dem vollen Pfad eines Pythons, das seine Header und NumPy hat, und sorgen Sie dafür, dass ein schlichtes `python` im PATH liegt.</translation>
    </message>
    <message>
        <source>Use an older TensorRT (7 for TensorFlow 2.6 and older, and otherwise 8.6 at most), or build without TensorRT.</source>
        <translation>Verwenden Sie ein älteres TensorRT (7 für TensorFlow 2.6 und älter, sonst höchstens 8.6), oder bauen Sie ohne TensorRT.</translation>
    </message>
    <message>
        <source>{name} includes a header that Bazel does not expect. Either the compiler has changed or sits behind a link, or the rule lacks a dependency in your configuration.</source>
        <translation>{name} bindet einen Header ein, den Bazel nicht erwartet. Entweder hat sich der Compiler geändert oder liegt hinter einem Link, oder der Regel fehlt in Ihrer Konfiguration eine Abhängigkeit.</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge`, and name the compiler by its real path. If the header is the build&apos;s own, add its library to that rule&apos;s deps.</source>
        <translation>Führen Sie `bazel clean --expunge` aus, und nennen Sie den Compiler mit seinem echten Pfad. Gehört der Header zum Build selbst, fügen Sie seine Bibliothek zu den deps dieser Regel hinzu.</translation>
    </message>
    <message>
        <source>LLVM&apos;s BUILD files ask for {name}. That happens with an LLVM of your own, which lacks the patches that TensorFlow applies to its copy.</source>
        <translation>LLVMs BUILD-Dateien verlangen {name}. Das geschieht mit einem eigenen LLVM, dem die Patches fehlen, die TensorFlow auf seine Kopie anwendet.</translation>
    </message>
    <message>
        <source>Leave --override_repository out, or check out the LLVM commit that the release pins and apply the patches in third_party/llvm.</source>
        <translation>Lassen Sie --override_repository weg, oder checken Sie den LLVM-Commit aus, den das Release festlegt, und wenden Sie die Patches in third_party/llvm an.</translation>
    </message>
    <message>
        <source>The C library does not declare {name}. On Android, that means that the build aims at too low an API level.</source>
        <translation>Die C-Bibliothek deklariert {name} nicht. Unter Android bedeutet das, dass der Build auf ein zu niedriges API-Level zielt.</translation>
    </message>
    <message>
        <source>Configure again with an ANDROID_NDK_API_LEVEL of 21 or more, or of 26 for the newest releases.</source>
        <translation>Konfigurieren Sie erneut mit einem ANDROID_NDK_API_LEVEL von mindestens 21, für die neuesten Releases 26.</translation>
    </message>
    <message>
        <source>{name} belongs to CUDA&apos;s compiler, and is not among the configured headers. Those headers and nvcc probably come from two versions of CUDA.</source>
        <translation>{name} gehört zum Compiler von CUDA und fehlt unter den konfigurierten Headern. Diese Header und nvcc stammen wahrscheinlich aus zwei CUDA-Versionen.</translation>
    </message>
    <message>
        <source>List only one complete CUDA in cuda_paths (TF_CUDA_PATHS), run `bazel clean --expunge`, and configure again.</source>
        <translation>Geben Sie in cuda_paths (TF_CUDA_PATHS) nur ein vollständiges CUDA an, führen Sie `bazel clean --expunge` aus und konfigurieren Sie erneut.</translation>
    </message>
    <message>
        <source>Clang compiles GPU code, but has not been told of a CUDA that holds libdevice. Either the command lacks --config=cuda, or that CUDA is incomplete.</source>
        <translation>Clang übersetzt GPU-Code, kennt aber kein CUDA, das libdevice enthält. Entweder fehlt dem Befehl --config=cuda, oder dieses CUDA ist unvollständig.</translation>
    </message>
    <message>
        <source>Configure again with CUDA, and build with --config=cuda. If you use an installed CUDA, see that its folder holds nvvm/libdevice.</source>
        <translation>Konfigurieren Sie erneut mit CUDA und bauen Sie mit --config=cuda. Wenn Sie ein installiertes CUDA verwenden, muss sein Ordner nvvm/libdevice enthalten.</translation>
    </message>
    <message>
        <source>./configure found a CUDA library whose version it cannot read. Usually that is cuDNN 8 or later, which keeps its version in another header than releases before 2.3 expect.</source>
        <translation>./configure hat eine CUDA-Bibliothek gefunden, deren Version es nicht lesen kann. Meist ist das cuDNN 8 oder neuer, das seine Version in einem anderen Header führt, als Releases vor 2.3 erwarten.</translation>
    </message>
    <message>
        <source>Use cuDNN 7 with this release, or a later release.</source>
        <translation>Verwenden Sie mit diesem Release cuDNN 7, oder ein späteres Release.</translation>
    </message>
    <message>
        <source>{name} is a flag of the GNU linker, which Apple&apos;s linker does not know. Either the rule has no case for this Apple platform, or Bazel took this for a GNU toolchain.</source>
        <translation>{name} ist eine Option des GNU-Linkers, die Apples Linker nicht kennt. Entweder hat die Regel keinen Fall für diese Apple-Plattform, oder Bazel hat dies für eine GNU-Toolchain gehalten.</translation>
    </message>
    <message>
        <source>If the rule&apos;s linkopts hold {name}, take it out or use a later release. Otherwise use Xcode&apos;s own Clang and linker, with no GNU binutils or conda compiler on PATH, and run `bazel clean --expunge`.</source>
        <translation>Steht {name} in den linkopts der Regel, entfernen Sie es oder verwenden Sie ein späteres Release. Verwenden Sie andernfalls Clang und Linker von Xcode, ohne GNU-Binutils oder Conda-Compiler im PATH, und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>This compiler does not have {name}, a type of one of ARM&apos;s extensions, so it is older than a bundled library needs.</source>
        <translation>Dieser Compiler kennt {name} nicht, einen Typ aus einer der ARM-Erweiterungen, und ist daher älter, als eine mitgelieferte Bibliothek verlangt.</translation>
    </message>
    <message>
        <source>Use a newer compiler, such as GCC 11, or leave XNNPACK out with --define=tflite_with_xnnpack=false.</source>
        <translation>Verwenden Sie einen neueren Compiler, etwa GCC 11, oder lassen Sie XNNPACK mit --define=tflite_with_xnnpack=false weg.</translation>
    </message>
    <message>
        <source>A tool of the build has no case for the CPU {name}.</source>
        <translation>Ein Werkzeug des Builds hat keinen Fall für die CPU {name}.</translation>
    </message>
    <message>
        <source>Use a later release, add {name} to the source that the message names, or leave that target out.</source>
        <translation>Verwenden Sie ein späteres Release, ergänzen Sie {name} in der Quelldatei, die die Meldung nennt, oder lassen Sie dieses Ziel weg.</translation>
    </message>
    <message>
        <source>This Clang cannot read the C++ headers of this CUDA, which is newer than it supports.</source>
        <translation>Dieser Clang kann die C++-Header dieses CUDA nicht lesen, das neuer ist, als er unterstützt.</translation>
    </message>
    <message>
        <source>The compiler&apos;s path is a link to {name}, and the build has followed that link, so {name} itself is given the compiler&apos;s flags.</source>
        <translation>Der Pfad des Compilers ist ein Link auf {name}, und der Build ist diesem Link gefolgt, sodass {name} selbst die Optionen des Compilers erhält.</translation>
    </message>
    <message>
        <source>Configure again with the path of the real compiler, and take the folder of those links out of PATH.</source>
        <translation>Konfigurieren Sie erneut mit dem Pfad des echten Compilers und nehmen Sie den Ordner dieser Links aus dem PATH.</translation>
    </message>
    <message>
        <source>The BUILD file that this release writes for an installed NCCL does not load.</source>
        <translation>Die BUILD-Datei, die dieses Release für ein installiertes NCCL schreibt, lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>Leave the NCCL version empty, so that the bundled one is built, or correct third_party/nccl/system.BUILD.tpl.</source>
        <translation>Lassen Sie die NCCL-Version leer, damit das mitgelieferte gebaut wird, oder korrigieren Sie third_party/nccl/system.BUILD.tpl.</translation>
    </message>
    <message>
        <source>{name} is not among the platforms that this build knows. Either the label is wrong or out of date, or Bazel is not the version that the source expects.</source>
        <translation>{name} gehört nicht zu den Plattformen, die dieser Build kennt. Entweder ist das Label falsch oder veraltet, oder Bazel hat nicht die Version, die der Quelltext erwartet.</translation>
    </message>
    <message>
        <source>Use the Bazel in .bazelversion. If that is the one that runs, correct the label in the BUILD file or .bazelrc. Systems are under @platforms//os and CPUs under @platforms//cpu.</source>
        <translation>Verwenden Sie das Bazel aus .bazelversion. Läuft dieses bereits, korrigieren Sie das Label in der BUILD-Datei oder der .bazelrc. Systeme stehen unter @platforms//os und CPUs unter @platforms//cpu.</translation>
    </message>
    <message>
        <source>Rename gettid in gRPC&apos;s three sources that define it, or let tfwizard configure the build, which adds a flag that does so.</source>
        <translation>Benennen Sie gettid in den drei gRPC-Quelldateien um, die es definieren, oder lassen Sie tfwizard den Build konfigurieren, das dafür eine Option hinzufügt.</translation>
    </message>
    <message>
        <source>pip could not install {name} for the build&apos;s own Python. Usually it has no wheel for this Python and platform, or pip cannot reach its index.</source>
        <translation>pip konnte {name} für das eigene Python des Builds nicht installieren. Meist gibt es kein Wheel für dieses Python und diese Plattform, oder pip erreicht seinen Index nicht.</translation>
    </message>
    <message>
        <source>Read pip&apos;s own message further down. Use a Python for which {name} has a wheel, or install the compilers and development files that building it needs.</source>
        <translation>Lesen Sie pips eigene Meldung weiter unten. Verwenden Sie ein Python, für das es ein Wheel von {name} gibt, oder installieren Sie die Compiler und Entwicklungsdateien, die sein Bau braucht.</translation>
    </message>
    <message>
        <source>The compiler is Homebrew&apos;s wrapper, which does not work as Bazel calls it.</source>
        <translation>Der Compiler ist der Wrapper von Homebrew, der so, wie Bazel ihn aufruft, nicht funktioniert.</translation>
    </message>
    <message>
        <source>Set CC to the real compiler, take Homebrew&apos;s shims out of PATH, and run `bazel clean --expunge`.</source>
        <translation>Setzen Sie CC auf den echten Compiler, nehmen Sie die Shims von Homebrew aus dem PATH und führen Sie `bazel clean --expunge` aus.</translation>
    </message>
    <message>
        <source>If {name} is in your own command or ~/.bazelrc, leave it out. Otherwise use the Bazel version in .bazelversion, for example through Bazelisk.</source>
        <translation>Steht {name} in Ihrem eigenen Befehl oder in ~/.bazelrc, lassen Sie es weg. Verwenden Sie andernfalls die Bazel-Version aus .bazelversion, zum Beispiel über Bazelisk.</translation>
    </message>
    <message>
        <source>The dependency {part} lacks {name}, which its BUILD file names. The copy in use is incomplete, or of another version than this release pins.</source>
        <translation>Der Abhängigkeit {part} fehlt {name}, das ihre BUILD-Datei nennt. Die verwendete Kopie ist unvollständig oder hat eine andere Version, als dieses Release festlegt.</translation>
    </message>
    <message>
        <source>If you supply {part} yourself, as with --override_repository, give the pinned version whole. Otherwise run `bazel clean --expunge`, and if it stays, use a release or a neighbouring commit.</source>
        <translation>Wenn Sie {part} selbst bereitstellen, etwa mit --override_repository, geben Sie die festgelegte Version vollständig an. Führen Sie andernfalls `bazel clean --expunge` aus und verwenden Sie, falls es bleibt, ein Release oder einen benachbarten Commit.</translation>
    </message>
</context>
<context>
    <name>tfw</name>
    <message>
        <source>Bazel %1 is not installed.</source>
        <translation>Bazel %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>Add --download to get it from %1.</source>
        <translation>Fügen Sie --download hinzu, um es von %1 zu laden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version such as 6.5.0.</source>
        <translation>„%1“ ist keine Version wie 6.5.0.</translation>
    </message>
    <message>
        <source>No Bazel was found.</source>
        <translation>Kein Bazel gefunden.</translation>
    </message>
    <message>
        <source>This source asks for no version, so name one.</source>
        <translation>Diese Quelle verlangt keine Version; geben Sie daher eine an.</translation>
    </message>
    <message>
        <source>Instead of the one that a source asks for.</source>
        <translation>Anstelle der Version, die eine Quelle verlangt.</translation>
    </message>
    <message>
        <source>Download the official release if none is installed.</source>
        <translation>Das offizielle Release herunterladen, falls keines installiert ist.</translation>
    </message>
    <message>
        <source>Find or download the Bazel that a source needs.</source>
        <translation>Das Bazel finden oder herunterladen, das eine Quelle braucht.</translation>
    </message>
    <message>
        <source>The build was not started. --skip-checks starts it regardless.</source>
        <translation>Der Build wurde nicht gestartet. --skip-checks startet ihn trotzdem.</translation>
    </message>
    <message>
        <source>%1 is a Bazel workspace, but not a checkout of TensorFlow or Addons.</source>
        <translation>%1 ist ein Bazel-Workspace, aber kein Checkout von TensorFlow oder Addons.</translation>
    </message>
    <message>
        <source>Name what to build with --target.</source>
        <translation>Geben Sie mit --target an, was gebaut werden soll.</translation>
    </message>
    <message>
        <source>Building %1 as run %2. It goes on if this terminal closes.</source>
        <translation>%1 wird als Lauf %2 gebaut. Der Build läuft weiter, wenn dieses Terminal geschlossen wird.</translation>
    </message>
    <message>
        <source>Print the files and commands instead.</source>
        <translation>Stattdessen die Dateien und Befehle ausgeben.</translation>
    </message>
    <message>
        <source>Print the run&apos;s id and return at once.</source>
        <translation>Die ID des Laufs ausgeben und sofort zurückkehren.</translation>
    </message>
    <message>
        <source>Download everything now, and build later.</source>
        <translation>Jetzt alles herunterladen und später bauen.</translation>
    </message>
    <message>
        <source>Build without running the checks.</source>
        <translation>Ungeachtet der Prüfungen bauen.</translation>
    </message>
    <message>
        <source>Check, configure, build, package and verify.</source>
        <translation>Prüfen, konfigurieren, bauen, paketieren und verifizieren.</translation>
    </message>
    <message>
        <source>It would free %1.</source>
        <translation>Das würde %1 freigeben.</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Remove the downloaded dependencies too.</source>
        <translation>Auch die heruntergeladenen Abhängigkeiten entfernen.</translation>
    </message>
    <message>
        <source>Empty the disk cache instead.</source>
        <translation>Stattdessen den Disk-Cache leeren.</translation>
    </message>
    <message>
        <source>Only tell the space that it would free.</source>
        <translation>Nur angeben, wie viel Platz frei würde.</translation>
    </message>
    <message>
        <source>Remove what Bazel has built for a checkout.</source>
        <translation>Entfernen, was Bazel für einen Checkout gebaut hat.</translation>
    </message>
    <message>
        <source>Do not try to upload.</source>
        <translation>Keinen Upload versuchen.</translation>
    </message>
    <message>
        <source>Test a remote cache or executor.</source>
        <translation>Einen Remote-Cache oder -Executor testen.</translation>
    </message>
    <message>
        <source>Nothing stands in the way of the build.</source>
        <translation>Dem Build steht nichts im Weg.</translation>
    </message>
    <message>
        <source>Tell what would make the build fail.</source>
        <translation>Zeigen, woran der Build scheitern würde.</translation>
    </message>
    <message>
        <source>The profile %1 brings these programs, patches and flags:</source>
        <translation>Das Profil %1 bringt diese Programme, Patches und Flags mit:</translation>
    </message>
    <message>
        <source>Start from a saved or starter profile.</source>
        <translation>Von einem gespeicherten Profil oder einer Vorlage ausgehen.</translation>
    </message>
    <message>
        <source>Answer as ./configure would: from its variables, with its defaults.</source>
        <translation>Wie ./configure antworten: aus dessen Variablen, mit dessen Vorgaben.</translation>
    </message>
    <message>
        <source>Also save these choices as a profile.</source>
        <translation>Diese Auswahl auch als Profil speichern.</translation>
    </message>
    <message>
        <source>The checkout to build.</source>
        <translation>Der zu bauende Checkout.</translation>
    </message>
    <message>
        <source>Build the practice project, which is not TensorFlow.</source>
        <translation>Das Übungsprojekt bauen, das nicht TensorFlow ist.</translation>
    </message>
    <message>
        <source>Set one of `tfwizard-cli options`. Repeatable.</source>
        <translation>Eine Option aus `tfwizard-cli options` setzen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The Bazel to use.</source>
        <translation>Das zu verwendende Bazel.</translation>
    </message>
    <message>
        <source>Build this label instead of the wheel. Repeatable.</source>
        <translation>Dieses Label statt des Wheels bauen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Run at most this many actions at once.</source>
        <translation>Höchstens so viele Aktionen gleichzeitig ausführen.</translation>
    </message>
    <message>
        <source>Keep the build under this, such as 12G.</source>
        <translation>Den Build unter diesem Wert halten, etwa 12G.</translation>
    </message>
    <message>
        <source>Give --source or --practice, not both.</source>
        <translation>Geben Sie --source oder --practice an, nicht beides.</translation>
    </message>
    <message>
        <source>No source is chosen.</source>
        <translation>Es ist keine Quelle gewählt.</translation>
    </message>
    <message>
        <source>Give --source DIR or --practice.</source>
        <translation>Geben Sie --source DIR oder --practice an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no effect on %2 with these choices.</source>
        <translation>„%1“ hat bei dieser Auswahl keine Wirkung auf %2.</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>Geben Sie eines davon an: %1.</translation>
    </message>
    <message>
        <source>Print the files instead of writing them.</source>
        <translation>Die Dateien ausgeben, statt sie zu schreiben.</translation>
    </message>
    <message>
        <source>Write the checkout&apos;s configuration, as ./configure does.</source>
        <translation>Die Konfiguration des Checkouts schreiben, wie ./configure es tut.</translation>
    </message>
    <message>
        <source>No setting is known to cure this failure.</source>
        <translation>Es ist keine Einstellung bekannt, die diesen Fehler behebt.</translation>
    </message>
    <message>
        <source>Freeze a build. It keeps its memory.</source>
        <translation>Einen Build einfrieren. Er behält seinen Speicher.</translation>
    </message>
    <message>
        <source>Change a setting first. Repeatable.</source>
        <translation>Zuvor eine Einstellung ändern. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Carry on after a pause, a stop, a failure or a reboot.</source>
        <translation>Nach Pause, Stopp, Fehler oder Neustart weitermachen.</translation>
    </message>
    <message>
        <source>End a build. What was compiled is kept.</source>
        <translation>Einen Build beenden. Bereits Kompiliertes bleibt erhalten.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This is no failure that tfwizard knows. Its first error:</source>
        <translation>Diesen Fehlschlag kennt tfwizard nicht. Der erste Fehler:</translation>
    </message>
    <message>
        <source>The log shows no failure.</source>
        <translation>Das Log zeigt keinen Fehlschlag.</translation>
    </message>
    <message>
        <source>Name a log file, or - for standard input.</source>
        <translation>Geben Sie eine Logdatei an oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Any log of a build, or - for standard input.</source>
        <translation>Ein beliebiges Build-Log oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Print a summary for a bug tracker, without home folders, names or secrets.</source>
        <translation>Eine Zusammenfassung für einen Bugtracker ausgeben, ohne Home-Ordner, Namen und Geheimnisse.</translation>
    </message>
    <message>
        <source>Name the cause of a failure in a log.</source>
        <translation>Die Ursache eines Fehlschlags in einem Log nennen.</translation>
    </message>
    <message>
        <source>%1 has all that the build needs.</source>
        <translation>%1 hat alles, was der Build braucht.</translation>
    </message>
    <message>
        <source>Make a new environment here. Default: fill the chosen one, or make one under ~/.venvs.</source>
        <translation>Hier eine neue Umgebung anlegen. Vorgabe: die gewählte ergänzen oder eine unter ~/.venvs anlegen.</translation>
    </message>
    <message>
        <source>Print the commands instead.</source>
        <translation>Stattdessen die Befehle ausgeben.</translation>
    </message>
    <message>
        <source>Make or fill a Python environment for a source.</source>
        <translation>Eine Python-Umgebung für eine Quelle anlegen oder ergänzen.</translation>
    </message>
    <message>
        <source>held</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>The whole log: %1</source>
        <translation>Das ganze Log: %1</translation>
    </message>
    <message>
        <source>`tfwizard-cli resume %1` carries on from where it was.</source>
        <translation>`tfwizard-cli resume %1` macht an derselben Stelle weiter.</translation>
    </message>
    <message>
        <source>A run&apos;s id or the end of one. Default: the newest active run, or else the newest.</source>
        <translation>Die ID eines Laufs oder ihr Ende. Vorgabe: der neueste aktive Lauf, sonst der neueste.</translation>
    </message>
    <message>
        <source>Show the whole log as it grows.</source>
        <translation>Das ganze Log fortlaufend anzeigen.</translation>
    </message>
    <message>
        <source>Stopping the build…</source>
        <translation>Build wird gestoppt…</translation>
    </message>
    <message>
        <source>No longer watching. `tfwizard-cli watch %1` attaches again.</source>
        <translation>Beobachtung beendet. `tfwizard-cli watch %1` verbindet erneut.</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;.</source>
        <translation>Es gibt keinen Lauf „%1“.</translation>
    </message>
    <message>
        <source>Compare past builds, list their costliest actions, or delete one.</source>
        <translation>Frühere Builds vergleichen, ihre teuersten Aktionen auflisten oder einen löschen.</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source.

Usage: tfwizard-cli COMMAND [OPTIONS]

%1
`tfwizard-cli COMMAND --help` explains each. To see one at work: tfwizard-cli build --practice</source>
        <translation>Baut TensorFlow aus dem Quellcode.

Aufruf: tfwizard-cli COMMAND [OPTIONS]

%1
`tfwizard-cli COMMAND --help` erklärt jeden Befehl. Zum Ausprobieren: tfwizard-cli build --practice</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>See `tfwizard-cli %1 --help`.</source>
        <translation>Siehe `tfwizard-cli %1 --help`.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>List the options; with a source, their values and why.</source>
        <translation>Die Optionen auflisten; mit einer Quelle auch ihre Werte samt Begründung.</translation>
    </message>
    <message>
        <source>There are no patches.</source>
        <translation>Es gibt keine Patches.</translation>
    </message>
    <message>
        <source>Name a profile that has some, or give --set patches=FILE,FILE.</source>
        <translation>Geben Sie ein Profil mit Patches oder --set patches=FILE,FILE an.</translation>
    </message>
    <message>
        <source>To build with it: --set patches=%1</source>
        <translation>Um damit zu bauen: --set patches=%1</translation>
    </message>
    <message>
        <source>Show, apply or undo a profile&apos;s patches, or write the one for Addons.</source>
        <translation>Die Patches eines Profils zeigen, anwenden oder zurücknehmen oder den für Addons schreiben.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n core(s)</source>
        <translation>
            <numerusform>%1, %n Kern</numerusform>
            <numerusform>%1, %n Kerne</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>and %1 of swap</source>
        <translation>und %1 Swap</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>defekt</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Show what this machine has.</source>
        <translation>Die Ausstattung dieses Rechners zeigen.</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>Es gibt kein Format „%1“.</translation>
    </message>
    <message>
        <source>The formats are json, bazelrc, env, script and dockerfile.</source>
        <translation>Die Formate sind json, bazelrc, env, script und dockerfile.</translation>
    </message>
    <message>
        <source>There is no difference.</source>
        <translation>Es gibt keinen Unterschied.</translation>
    </message>
    <message>
        <source>Its checkout has built nothing yet.</source>
        <translation>In seinem Checkout wurde noch nichts gebaut.</translation>
    </message>
    <message>
        <source>--name NAME saves the profile with these changes.</source>
        <translation>--name NAME speichert das Profil mit diesen Änderungen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>All of it applies as it is.</source>
        <translation>Alles gilt unverändert.</translation>
    </message>
    <message>
        <source>Deleted. `tfwizard-cli profile restore` brings it back.</source>
        <translation>Gelöscht. `tfwizard-cli profile restore` stellt es wieder her.</translation>
    </message>
    <message>
        <source>For edit: go back to the recommendation. Repeatable.</source>
        <translation>Für edit: zur Empfehlung zurückkehren. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>For import and move: the name to save it under.</source>
        <translation>Für import und move: der Name, unter dem gespeichert wird.</translation>
    </message>
    <message>
        <source>For export: json, bazelrc, env, script or dockerfile.</source>
        <translation>Für export: json, bazelrc, env, script oder dockerfile.</translation>
    </message>
    <message>
        <source>List, edit, import, export, compare and move profiles.</source>
        <translation>Profile auflisten, bearbeiten, importieren, exportieren, vergleichen und übertragen.</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>LAUF</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>DAUER</translation>
    </message>
    <message>
        <source>PROGRESS</source>
        <translation>FORTSCHRITT</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>QUELLE</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>ERGEBNIS</translation>
    </message>
    <message>
        <source>There has been no build yet.</source>
        <translation>Es gab noch keinen Build.</translation>
    </message>
    <message>
        <source>List running and past builds, newest first.</source>
        <translation>Laufende und frühere Builds auflisten, die neuesten zuerst.</translation>
    </message>
    <message>
        <source>The tag or branch to clone. Default: the remote&apos;s own.</source>
        <translation>Tag oder Branch zum Klonen. Vorgabe: der Standard-Branch des Remotes.</translation>
    </message>
    <message>
        <source>Clone a source, fetch, or switch its release.</source>
        <translation>Eine Quelle klonen, abrufen oder ihr Release wechseln.</translation>
    </message>
    <message>
        <source>Bazel was started with room for %1 jobs. Add --restart to go past that; the actions in flight start over.</source>
        <translation>Bazel wurde für höchstens %1 Jobs gestartet. Für mehr fügen Sie --restart hinzu; laufende Aktionen beginnen dann von vorn.</translation>
    </message>
    <message>
        <source>No CPU temperature sensor was found, so the ceiling has no effect.</source>
        <translation>Kein CPU-Temperatursensor gefunden, daher ist die Temperaturgrenze wirkungslos.</translation>
    </message>
    <message numerus="yes">
        <source>Memory limit %1, at most %n job(s), pace %2.</source>
        <translation>
            <numerusform>Speicherlimit %1, höchstens %n Job, Tempo %2.</numerusform>
            <numerusform>Speicherlimit %1, höchstens %n Jobs, Tempo %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>quiet, balanced or full.</source>
        <translation>quiet, balanced oder full.</translation>
    </message>
    <message>
        <source>Run fewer jobs above this CPU temperature; 0 for none.</source>
        <translation>Über dieser CPU-Temperatur weniger Jobs ausführen; 0 für keine Grenze.</translation>
    </message>
    <message>
        <source>Restart Bazel, to allow more jobs than it was started for.</source>
        <translation>Bazel neu starten, um mehr Jobs zu erlauben als beim Start vorgesehen.</translation>
    </message>
    <message>
        <source>Show or change a build&apos;s limits.</source>
        <translation>Die Limits eines Builds zeigen oder ändern.</translation>
    </message>
    <message>
        <source>Name a wheel.</source>
        <translation>Geben Sie ein Wheel an.</translation>
    </message>
    <message>
        <source>Name a wheel, and with --python the environment to install it into.</source>
        <translation>Geben Sie ein Wheel an und mit --python die Umgebung, in die es installiert werden soll.</translation>
    </message>
    <message>
        <source>Installed into %1.</source>
        <translation>In %1 installiert.</translation>
    </message>
    <message>
        <source>A wheel of TensorFlow or Addons.</source>
        <translation>Ein Wheel von TensorFlow oder Addons.</translation>
    </message>
    <message>
        <source>Make the throw-away venv with this Python.</source>
        <translation>Das Wegwerf-venv mit diesem Python anlegen.</translation>
    </message>
    <message>
        <source>Let it use that Python&apos;s packages instead of downloading them.</source>
        <translation>Die Pakete dieses Pythons verwenden, statt sie herunterzuladen.</translation>
    </message>
    <message>
        <source>Also time the TensorFlow that this Python has.</source>
        <translation>Auch das TensorFlow in diesem Python messen.</translation>
    </message>
    <message>
        <source>Tell which machines a wheel fits, and prove that it computes.</source>
        <translation>Zeigen, zu welchen Rechnern ein Wheel passt, und nachweisen, dass es rechnet.</translation>
    </message>
    <message>
        <source>The Python of a venv or conda environment.</source>
        <translation>Das Python eines venv oder einer conda-Umgebung.</translation>
    </message>
    <message>
        <source>Install a wheel into an environment.</source>
        <translation>Ein Wheel in eine Umgebung installieren.</translation>
    </message>
    <message>
        <source>Follow a build to its end. Ctrl+C leaves it running.</source>
        <translation>Einen Build bis zum Ende verfolgen. Nach Strg+C läuft er weiter.</translation>
    </message>
    <message>
        <source>Install the wheel</source>
        <translation>Wheel installieren</translation>
    </message>
    <message>
        <source>Into which environment? A package of the same name there is replaced.</source>
        <translation>In welche Umgebung? Ein gleichnamiges Paket dort wird ersetzt.</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installieren</translation>
    </message>
    <message>
        <source>No venv or conda environment with the wheel&apos;s Python was found. The wizard&apos;s Python page makes one.</source>
        <translation>Kein venv und keine conda-Umgebung mit dem Python des Wheels gefunden. Die Seite „Python“ des Assistenten legt eine Umgebung an.</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>Leistung vergleichen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>No Python was found that has this package installed.</source>
        <translation>Kein Python gefunden, in dem dieses Paket installiert ist.</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>%1 wird verifiziert</translation>
    </message>
    <message>
        <source>&amp;Install into…</source>
        <translation>&amp;Installieren in…</translation>
    </message>
    <message>
        <source>&amp;Compare speed…</source>
        <translation>Leistung &amp;vergleichen…</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>%1 does not start: %2.</source>
        <translation>%1 startet nicht: %2.</translation>
    </message>
    <message>
        <source>%1 gave no answer within %2.</source>
        <translation>%1 hat nicht innerhalb von %2 geantwortet.</translation>
    </message>
    <message>
        <source>%1 fails: %2.</source>
        <translation>%1 schlägt fehl: %2.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 ist größer als %2.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and free space.</source>
        <translation>Prüfen Sie die Rechte des Ordners und den freien Platz.</translation>
    </message>
    <message>
        <source>Could not remove %1.</source>
        <translation>%1 konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1 on line %2.</source>
        <translation>die Datei ist kein gültiges JSON: %1 in Zeile %2.</translation>
    </message>
    <message>
        <source>it does not hold a JSON object.</source>
        <translation>die Datei enthält kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>%1 has no &quot;format&quot; number, so it is not one of tfwizard&apos;s files.</source>
        <translation>%1 hat keine &quot;format&quot;-Nummer und ist daher keine Datei von tfwizard.</translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer tfwizard.</source>
        <translation>%1 hat das Format %2 eines neueren tfwizard.</translation>
    </message>
    <message>
        <source>Update tfwizard to open it.</source>
        <translation>Aktualisieren Sie tfwizard, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 or later</source>
        <translation>%1 oder neuer</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Nothing is known about the other machine yet.</source>
        <translation>Über den anderen Rechner ist noch nichts bekannt.</translation>
    </message>
    <message>
        <source>Run lscpu there and paste its output.</source>
        <translation>Führen Sie dort lscpu aus und fügen Sie die Ausgabe ein.</translation>
    </message>
    <message>
        <source>Build on a machine of that kind.</source>
        <translation>Bauen Sie auf einem Rechner dieser Art.</translation>
    </message>
    <message>
        <source>This CPU lacks %1. The build runs tools that it has compiled with these flags, and they may die of an illegal instruction.</source>
        <translation>Dieser CPU fehlt %1. Der Build führt Werkzeuge aus, die er mit diesen Flags kompiliert hat; sie können wegen eines ungültigen Befehls abstürzen.</translation>
    </message>
    <message>
        <source>Build on a machine that has them, or leave them out.</source>
        <translation>Bauen Sie auf einem Rechner mit diesen Befehlssätzen oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a flag: the compiler would take it for a file.</source>
        <translation>„%1“ ist kein Flag: Der Compiler würde es für eine Datei halten.</translation>
    </message>
    <message>
        <source>Give the whole flag, such as -march=%1.</source>
        <translation>Geben Sie das vollständige Flag an, etwa -march=%1.</translation>
    </message>
    <message>
        <source>%1 defines no --config=%2, and Bazel would refuse it.</source>
        <translation>%1 definiert kein --config=%2, und Bazel würde es ablehnen.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>%1 still asks about downloading Clang, but no longer defines that --config.</source>
        <translation>%1 fragt noch nach dem Download von Clang, definiert dieses --config aber nicht mehr.</translation>
    </message>
    <message>
        <source>Switch it off.</source>
        <translation>Schalten Sie die Option aus.</translation>
    </message>
    <message>
        <source>A debug build of all of TensorFlow can outgrow what the final link can address.</source>
        <translation>Ein Debug-Build des gesamten TensorFlow kann größer werden, als der Linker am Ende adressieren kann.</translation>
    </message>
    <message>
        <source>If it does, build a release and add --per_file_copt=FILE@-g for the files that you debug.</source>
        <translation>Bauen Sie in dem Fall als Release und ergänzen Sie --per_file_copt=FILE@-g für die Dateien, die Sie debuggen.</translation>
    </message>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>%1 ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Correct &quot;%1&quot;.</source>
        <translation>Korrigieren Sie „%1“.</translation>
    </message>
    <message>
        <source>%1 holds the character &quot;%2&quot;, which Bazel or the build&apos;s scripts mishandle.</source>
        <translation>%1 enthält das Zeichen „%2“, mit dem Bazel oder die Build-Skripte nicht zurechtkommen.</translation>
    </message>
    <message>
        <source>Move or rename it.</source>
        <translation>Verschieben Sie die Datei oder den Ordner oder ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>Allow 6 GB or more.</source>
        <translation>Erlauben Sie mindestens 6 GB.</translation>
    </message>
    <message>
        <source>The wheel will install only on %1 with Python %2.</source>
        <translation>Das Wheel wird sich nur auf %1 mit Python %2 installieren lassen.</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>Kein Python gefunden.</translation>
    </message>
    <message>
        <source>Addons is configured from an installed TensorFlow, which is missing: %1</source>
        <translation>Addons wird anhand eines installierten TensorFlow konfiguriert, aber: %1</translation>
    </message>
    <message>
        <source>Install TensorFlow into that Python.</source>
        <translation>Installieren Sie TensorFlow in diesem Python.</translation>
    </message>
    <message>
        <source>%1 cannot compile a small C++ program</source>
        <translation>%1 kann ein kleines C++-Programm nicht kompilieren</translation>
    </message>
    <message>
        <source>A program built by %1 does not start in the build&apos;s environment</source>
        <translation>Ein mit %1 gebautes Programm startet in der Umgebung des Builds nicht</translation>
    </message>
    <message>
        <source>A library built by %1 does not load into the chosen Python</source>
        <translation>Eine mit %1 gebaute Bibliothek lässt sich nicht in das gewählte Python laden</translation>
    </message>
    <message>
        <source>%1 cannot link a small C++ program</source>
        <translation>%1 kann ein kleines C++-Programm nicht linken</translation>
    </message>
    <message>
        <source>Update the environment&apos;s C++ runtime:</source>
        <translation>Aktualisieren Sie die C++-Laufzeit der Umgebung:</translation>
    </message>
    <message>
        <source>Link the C++ library statically, or use the system&apos;s compiler.</source>
        <translation>Linken Sie die C++-Bibliothek statisch oder verwenden Sie den Compiler des Systems.</translation>
    </message>
    <message>
        <source>whether %1 builds a program that runs</source>
        <translation>ob %1 ein lauffähiges Programm baut</translation>
    </message>
    <message>
        <source>whether %1 takes the flags</source>
        <translation>ob %1 die Flags annimmt</translation>
    </message>
    <message>
        <source>%1 refuses the flags %2</source>
        <translation>%1 verweigert die Flags %2</translation>
    </message>
    <message>
        <source>Correct the flag or leave it out, or choose a newer compiler.</source>
        <translation>Korrigieren Sie das Flag, lassen Sie es weg oder wählen Sie einen neueren Compiler.</translation>
    </message>
    <message>
        <source>%1 or its assembler does not know %2, for which XNNPACK builds kernels whatever the CPU.</source>
        <translation>%1 oder sein Assembler kennt %2 nicht, wofür XNNPACK unabhängig von der CPU Kernel baut.</translation>
    </message>
    <message>
        <source>Switch those kernels off, or use a newer compiler and binutils.</source>
        <translation>Schalten Sie diese Kernel ab oder verwenden Sie neuere Versionen von Compiler und binutils.</translation>
    </message>
    <message>
        <source>No %1 was found: the build needs both its header and its library.</source>
        <translation>Kein %1 gefunden: Der Build braucht sowohl den Header als auch die Bibliothek.</translation>
    </message>
    <message>
        <source>%1 does not hold both the header and the library of %2.</source>
        <translation>In %1 fehlt der Header oder die Bibliothek von %2.</translation>
    </message>
    <message>
        <source>Install %1 with its development files, or name its folder.</source>
        <translation>Installieren Sie %1 samt Entwicklungsdateien oder geben Sie seinen Ordner an.</translation>
    </message>
    <message>
        <source>Bazel would look for %1 %2, and the installed one is %3.</source>
        <translation>Bazel würde nach %1 %2 suchen, installiert ist aber %3.</translation>
    </message>
    <message>
        <source>Use the installed version.</source>
        <translation>Verwenden Sie die installierte Version.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>Kein CUDA-Toolkit gefunden.</translation>
    </message>
    <message>
        <source>%1 holds no working bin/nvcc.</source>
        <translation>%1 enthält kein funktionierendes bin/nvcc.</translation>
    </message>
    <message>
        <source>Install %1, name its folder, or build for the CPU.</source>
        <translation>Installieren Sie %1, geben Sie seinen Ordner an oder bauen Sie für die CPU.</translation>
    </message>
    <message>
        <source>Bazel would look for CUDA %1, and the toolkit calls itself %2.</source>
        <translation>Bazel würde nach CUDA %1 suchen, das Toolkit meldet aber %2.</translation>
    </message>
    <message>
        <source>Use the toolkit&apos;s version.</source>
        <translation>Verwenden Sie die Version des Toolkits.</translation>
    </message>
    <message>
        <source>This checkout does not list its downloads, so %1 could not be checked. It must be a full version, such as %2.</source>
        <translation>Dieser Checkout listet seine Downloads nicht auf, daher ließ sich %1 nicht prüfen. Es muss eine vollständige Version wie %2 sein.</translation>
    </message>
    <message>
        <source>This checkout cannot download version %1. It knows %2.</source>
        <translation>Dieser Checkout kann Version %1 nicht herunterladen. Er kennt %2.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Verwenden Sie %1.</translation>
    </message>
    <message>
        <source>Update the driver to %1 or later, or use an older CUDA.</source>
        <translation>Aktualisieren Sie den Treiber auf %1 oder neuer oder verwenden Sie ein älteres CUDA.</translation>
    </message>
    <message>
        <source>Driver %1 runs the machine code of CUDA %2, but not its PTX.</source>
        <translation>Treiber %1 führt den Maschinencode von CUDA %2 aus, aber nicht dessen PTX.</translation>
    </message>
    <message>
        <source>Build for your GPU&apos;s own capability, or update the driver to %1.</source>
        <translation>Bauen Sie für die Capability Ihrer GPU oder aktualisieren Sie den Treiber auf %1.</translation>
    </message>
    <message>
        <source>No compute capability is chosen.</source>
        <translation>Es ist keine Compute Capability gewählt.</translation>
    </message>
    <message>
        <source>Tick at least one, or look your card up by its name.</source>
        <translation>Wählen Sie mindestens eine oder suchen Sie Ihre Karte nach Namen.</translation>
    </message>
    <message>
        <source>Compute capability %1: %2</source>
        <translation>Compute Capability %1: %2</translation>
    </message>
    <message>
        <source>Upstream builds hermetic CUDA with Clang only, with or without nvcc.</source>
        <translation>Upstream baut hermetisches CUDA nur mit Clang, mit oder ohne nvcc.</translation>
    </message>
    <message>
        <source>Choose a Clang if the build fails.</source>
        <translation>Wählen Sie einen Clang, falls der Build fehlschlägt.</translation>
    </message>
    <message>
        <source>No ROCm was found.</source>
        <translation>Kein ROCm gefunden.</translation>
    </message>
    <message>
        <source>Install it, or name its folder.</source>
        <translation>Installieren Sie es oder geben Sie seinen Ordner an.</translation>
    </message>
    <message>
        <source>No GPU target is chosen, and no AMD GPU was found to take one from.</source>
        <translation>Es ist kein GPU-Ziel gewählt, und es wurde keine AMD-GPU gefunden, aus der sich eines ergäbe.</translation>
    </message>
    <message>
        <source>Use 2.4 or later.</source>
        <translation>Verwenden Sie 2.4 oder neuer.</translation>
    </message>
    <message>
        <source>AMD tests ROCm with its own fork, ROCm/tensorflow-upstream.</source>
        <translation>AMD testet ROCm mit seinem eigenen Fork, ROCm/tensorflow-upstream.</translation>
    </message>
    <message>
        <source>If the build fails, use its branch r%1-rocm-enhanced.</source>
        <translation>Falls der Build fehlschlägt, verwenden Sie dessen Branch r%1-rocm-enhanced.</translation>
    </message>
    <message>
        <source>%1 cannot be built for %2 on this system.</source>
        <translation>%1 lässt sich auf diesem System nicht für %2 bauen.</translation>
    </message>
    <message>
        <source>Build for the CPU.</source>
        <translation>Bauen Sie für die CPU.</translation>
    </message>
    <message>
        <source>whether a kernel compiles for %1</source>
        <translation>ob sich ein Kernel für %1 kompilieren lässt</translation>
    </message>
    <message>
        <source>An empty CUDA kernel does not compile</source>
        <translation>Ein leerer CUDA-Kernel lässt sich nicht kompilieren</translation>
    </message>
    <message>
        <source>whether the CUDA libraries load</source>
        <translation>ob sich die CUDA-Bibliotheken laden lassen</translation>
    </message>
    <message>
        <source>whether %1 imports</source>
        <translation>ob sich %1 importieren lässt</translation>
    </message>
    <message>
        <source>The build imports %1, which is installed but does not import: %2</source>
        <translation>Der Build importiert %1, das zwar installiert ist, sich aber nicht importieren lässt: %2</translation>
    </message>
    <message>
        <source>Install it again:</source>
        <translation>Installieren Sie es erneut:</translation>
    </message>
    <message>
        <source>whether there is a plain `python`</source>
        <translation>ob es ein einfaches `python` gibt</translation>
    </message>
    <message>
        <source>The build&apos;s scripts run a plain `python`, and there is none on the build&apos;s PATH.</source>
        <translation>Die Build-Skripte rufen ein einfaches `python` auf, aber im PATH des Builds gibt es keines.</translation>
    </message>
    <message>
        <source>Provide one:</source>
        <translation>Stellen Sie eines bereit:</translation>
    </message>
    <message>
        <source>whether the wheel&apos;s requirements can be installed</source>
        <translation>ob sich die Abhängigkeiten des Wheels installieren lassen</translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation>Nicht geprüft: %1. %2</translation>
    </message>
    <message>
        <source>pip reaches no package index.</source>
        <translation>pip erreicht keinen Paketindex.</translation>
    </message>
    <message>
        <source>The wheel will require %1, which has no ready-made wheel for Python %2 here. pip would have to compile it, which often fails.</source>
        <translation>Das Wheel wird %1 verlangen, wofür es hier kein fertiges Wheel für Python %2 gibt. pip müsste es kompilieren, was oft fehlschlägt.</translation>
    </message>
    <message>
        <source>Use a Python of the release&apos;s era.</source>
        <translation>Verwenden Sie ein Python aus der Zeit des Release.</translation>
    </message>
    <message>
        <source>Bazel&apos;s working files</source>
        <translation>Bazels Arbeitsdateien</translation>
    </message>
    <message>
        <source>temporary files</source>
        <translation>temporäre Dateien</translation>
    </message>
    <message>
        <source>the configuration</source>
        <translation>die Konfiguration</translation>
    </message>
    <message>
        <source>the disk cache</source>
        <translation>den Disk-Cache</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>das Ergebnis</translation>
    </message>
    <message>
        <source>%1, which will hold %2, has %3 free. A whole build needs about %4 on that disk.</source>
        <translation>In %1 (für %2) sind %3 frei. Ein vollständiger Build braucht auf dieser Platte etwa %4.</translation>
    </message>
    <message>
        <source>Free some space, or point XDG_CACHE_HOME at a larger disk.</source>
        <translation>Schaffen Sie Platz oder lassen Sie XDG_CACHE_HOME auf eine größere Platte zeigen.</translation>
    </message>
    <message>
        <source>Free some space, or choose a folder on a larger disk.</source>
        <translation>Schaffen Sie Platz oder wählen Sie einen Ordner auf einer größeren Platte.</translation>
    </message>
    <message>
        <source>%1 is not an address that Bazel can use for its downloads.</source>
        <translation>%1 ist keine Adresse, die Bazel für seine Downloads verwenden kann.</translation>
    </message>
    <message>
        <source>Write it as http://host:port.</source>
        <translation>Schreiben Sie sie als http://host:port.</translation>
    </message>
    <message>
        <source>This machine has neither a default route nor a proxy, and the build downloads its dependencies.</source>
        <translation>Dieser Rechner hat weder eine Standardroute noch einen Proxy, der Build lädt aber seine Abhängigkeiten herunter.</translation>
    </message>
    <message>
        <source>Connect it, or supply them in a download cache or a folder of archives.</source>
        <translation>Verbinden Sie ihn mit dem Netz oder stellen Sie sie in einem Download-Cache oder Archivordner bereit.</translation>
    </message>
    <message>
        <source>These flags seem to hold a password or token, which would be saved with the profile and the run.</source>
        <translation>Diese Flags enthalten anscheinend ein Passwort oder Token, das mit dem Profil und dem Lauf gespeichert würde.</translation>
    </message>
    <message>
        <source>Move it to ~/.netrc or ~/.bazelrc.</source>
        <translation>Verschieben Sie es nach ~/.netrc oder ~/.bazelrc.</translation>
    </message>
    <message>
        <source>-march=native means other code on each CPU, and a shared cache cannot tell them apart.</source>
        <translation>-march=native ergibt auf jeder CPU anderen Code, und ein gemeinsamer Cache kann das nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Name the CPU or its instruction sets instead.</source>
        <translation>Geben Sie stattdessen die CPU oder ihre Befehlssätze an.</translation>
    </message>
    <message>
        <source>It is spelled out as this CPU&apos;s instruction sets.</source>
        <translation>Es wird als Liste der Befehlssätze dieser CPU ausgeschrieben.</translation>
    </message>
    <message>
        <source>The wheel would be compiled against NumPy %1, but requires %2, and may not import with that.</source>
        <translation>Das Wheel würde gegen NumPy %1 kompiliert, verlangt aber %2 und lässt sich damit womöglich nicht importieren.</translation>
    </message>
    <message>
        <source>Build with the one that it requires:</source>
        <translation>Bauen Sie mit der verlangten Version:</translation>
    </message>
    <message>
        <source>This Python has protobuf %1, under which %2 does not import.</source>
        <translation>Dieses Python hat protobuf %1, mit dem sich %2 nicht importieren lässt.</translation>
    </message>
    <message>
        <source>Install an older one:</source>
        <translation>Installieren Sie eine ältere Version:</translation>
    </message>
    <message>
        <source>%1 does not build its wheel with %2.</source>
        <translation>%1 baut sein Wheel nicht mit %2.</translation>
    </message>
    <message>
        <source>Name no target, and tfwizard builds this release&apos;s wheel.</source>
        <translation>Geben Sie kein Ziel an, dann baut tfwizard das Wheel dieses Release.</translation>
    </message>
    <message>
        <source>The flags ask for a wheel for Python %1, which the chosen Python %2 will not install.</source>
        <translation>Die Flags verlangen ein Wheel für Python %1, das sich im gewählten Python %2 nicht installieren lässt.</translation>
    </message>
    <message>
        <source>Leave the flag out, and choose that Python instead.</source>
        <translation>Lassen Sie das Flag weg und wählen Sie stattdessen jenes Python.</translation>
    </message>
    <message>
        <source>This source ignores a %1 at run time, whatever it is built for: it accepts %2.</source>
        <translation>Diese Quelle ignoriert zur Laufzeit eine %1, gleich wofür sie gebaut wird: Sie akzeptiert %2.</translation>
    </message>
    <message>
        <source>Use a release that lists it, or build for a close relative and set HSA_OVERRIDE_GFX_VERSION.</source>
        <translation>Verwenden Sie ein Release, das sie aufführt, oder bauen Sie für ein nah verwandtes Modell und setzen Sie HSA_OVERRIDE_GFX_VERSION.</translation>
    </message>
    <message>
        <source>%1 was version %2 in the last build here. Bazel remembers that one&apos;s header folders, and will reject the new ones.</source>
        <translation>%1 hatte beim letzten Build hier Version %2. Bazel hat sich deren Header-Ordner gemerkt und wird die neuen ablehnen.</translation>
    </message>
    <message>
        <source>%1 is read-only, and the build has to write its configuration there.</source>
        <translation>%1 ist schreibgeschützt, der Build muss dort aber seine Konfiguration ablegen.</translation>
    </message>
    <message>
        <source>Make it writable, or copy it to a folder of your own.</source>
        <translation>Machen Sie den Ordner beschreibbar oder kopieren Sie ihn in einen eigenen.</translation>
    </message>
    <message>
        <source>%1 is newer than any release that tfwizard knows. It is configured by the features found in its files, and judged like %2.</source>
        <translation>%1 ist neuer als jedes Release, das tfwizard kennt. Es wird anhand der Merkmale in seinen Dateien konfiguriert und wie %2 beurteilt.</translation>
    </message>
    <message>
        <source>Before 1.15, only CPU builds are configured as upstream would.</source>
        <translation>Vor 1.15 werden nur CPU-Builds so konfiguriert wie bei Upstream.</translation>
    </message>
    <message>
        <source>Use 1.15 or later.</source>
        <translation>Verwenden Sie 1.15 oder neuer.</translation>
    </message>
    <message>
        <source>No Python on this machine fits %1.</source>
        <translation>Kein Python auf diesem Rechner passt zu %1.</translation>
    </message>
    <message>
        <source>No compiler on this machine fits %1.</source>
        <translation>Kein Compiler auf diesem Rechner passt zu %1.</translation>
    </message>
    <message>
        <source>Make a venv, install them there and choose it:</source>
        <translation>Legen Sie ein venv an, installieren Sie die Pakete dort und wählen Sie es aus:</translation>
    </message>
    <message>
        <source>Install them:</source>
        <translation>Installieren Sie die Pakete:</translation>
    </message>
    <message>
        <source>%1 needs %2, and this Python has %3.</source>
        <translation>%1 braucht %2, dieses Python hat aber %3.</translation>
    </message>
    <message>
        <source>Install one:</source>
        <translation>Zum Installieren:</translation>
    </message>
    <message>
        <source>TensorFlow does not import: %1</source>
        <translation>TensorFlow lässt sich nicht importieren: %1</translation>
    </message>
    <message>
        <source>Repair or reinstall it.</source>
        <translation>Reparieren Sie es oder installieren Sie es neu.</translation>
    </message>
    <message>
        <source>This Python cannot make a venv, so the wheel will not be verified.</source>
        <translation>Dieses Python kann kein venv anlegen, daher wird das Wheel nicht verifiziert.</translation>
    </message>
    <message>
        <source>Install its venv module:</source>
        <translation>Installieren Sie sein venv-Modul:</translation>
    </message>
    <message>
        <source>No Clang was found.</source>
        <translation>Kein Clang gefunden.</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>Kein C++-Compiler gefunden.</translation>
    </message>
    <message>
        <source>The settings ask for Clang, and %1 is GCC, which will refuse Clang&apos;s flags.</source>
        <translation>Die Einstellungen verlangen Clang, aber %1 ist GCC und wird die Flags von Clang ablehnen.</translation>
    </message>
    <message>
        <source>Choose a Clang, or build with GCC and nvcc.</source>
        <translation>Wählen Sie einen Clang oder bauen Sie mit GCC und nvcc.</translation>
    </message>
    <message>
        <source>%1 is in no system folder, and %2.</source>
        <translation>%1 liegt in keinem Systemordner, aber %2.</translation>
    </message>
    <message>
        <source>Install it:</source>
        <translation>Installieren Sie es:</translation>
    </message>
    <message>
        <source>packaging needs it at the very end</source>
        <translation>das Paketieren braucht es ganz am Ende</translation>
    </message>
    <message>
        <source>Bazel needs the full Xcode, and it does not answer</source>
        <translation>Bazel braucht das vollständige Xcode, aber es antwortet nicht</translation>
    </message>
    <message>
        <source>The checkout has an untracked file with a space in its name, which can break packaging: %1</source>
        <translation>Der Checkout enthält eine nicht versionierte Datei mit Leerzeichen im Namen, woran das Paketieren scheitern kann: %1</translation>
    </message>
    <message>
        <source>Correct the patch, or take it out of the profile.</source>
        <translation>Korrigieren Sie den Patch oder entfernen Sie ihn aus dem Profil.</translation>
    </message>
    <message>
        <source>The imported file sets %1 to %2, and this build sets it to %3.</source>
        <translation>Die importierte Datei setzt %1 auf %2, dieser Build dagegen auf %3.</translation>
    </message>
    <message>
        <source>The imported file sets %1 to %2, and this build leaves it out.</source>
        <translation>Die importierte Datei setzt %1 auf %2, dieser Build lässt es weg.</translation>
    </message>
    <message>
        <source>Line %1 of %2 overrides your choice: it sets %3 to %4, not %5.</source>
        <translation>Zeile %1 von %2 überschreibt Ihre Wahl: Sie setzt %3 auf %4 statt auf %5.</translation>
    </message>
    <message>
        <source>Remove that line, unless you mean it.</source>
        <translation>Entfernen Sie diese Zeile, sofern sie nicht beabsichtigt ist.</translation>
    </message>
    <message>
        <source>Addons and imported rc files name this machine&apos;s own folders, so they cannot go into a Dockerfile.</source>
        <translation>Addons und importierte rc-Dateien verweisen auf Ordner dieses Rechners und können daher nicht in ein Dockerfile übernommen werden.</translation>
    </message>
    <message>
        <source>Export a script instead.</source>
        <translation>Exportieren Sie stattdessen ein Skript.</translation>
    </message>
    <message>
        <source>This recompiles everything, because of: %1.</source>
        <translation>Alles wird neu kompiliert, wegen: %1.</translation>
    </message>
    <message>
        <source>This recompiles only what these settings touch: %1.</source>
        <translation>Neu kompiliert wird nur, was diese Einstellungen betreffen: %1.</translation>
    </message>
    <message>
        <source>These settings recompile nothing.</source>
        <translation>Wegen dieser Einstellungen wird nichts neu kompiliert.</translation>
    </message>
    <message>
        <source>%1 is a plain Bazel workspace, so there is nothing to configure.</source>
        <translation>%1 ist ein einfacher Bazel-Workspace, daher gibt es nichts zu konfigurieren.</translation>
    </message>
    <message>
        <source>No longer applies</source>
        <translation>Gilt nicht mehr</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Path is missing</source>
        <translation>Pfad fehlt</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Linking %1 for %2, %3, %4</source>
        <translation>%1 wird seit %2 gelinkt, %3, %4</translation>
    </message>
    <message>
        <source>Compiling %1 for %2, %3, %4</source>
        <translation>%1 wird seit %2 kompiliert, %3, %4</translation>
    </message>
    <message>
        <source>Working on %1 for %2, %3, %4</source>
        <translation>%1 ist seit %2 in Arbeit, %3, %4</translation>
    </message>
    <message>
        <source>CPU busy</source>
        <translation>CPU aktiv</translation>
    </message>
    <message>
        <source>CPU idle</source>
        <translation>CPU untätig</translation>
    </message>
    <message>
        <source>Stalled: no progress, no output and no CPU use for %1</source>
        <translation>Stillstand: seit %1 kein Fortschritt, keine Ausgabe und keine CPU-Last</translation>
    </message>
    <message>
        <source>Held back until there is memory</source>
        <translation>Angehalten, bis Speicher frei ist</translation>
    </message>
    <message>
        <source>%1. The others wait for memory</source>
        <translation>%1. Die anderen warten auf Speicher</translation>
    </message>
    <message>
        <source>Working on %1</source>
        <translation>In Arbeit: %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Max. Speicher</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Evictions</source>
        <translation>Verdrängungen</translation>
    </message>
    <message>
        <source>Slowest action</source>
        <translation>Langsamste Aktion</translation>
    </message>
    <message>
        <source>Run %1 is still building.</source>
        <translation>Lauf %1 baut noch.</translation>
    </message>
    <message>
        <source>Stop it first.</source>
        <translation>Stoppen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>There is no earlier build of this checkout to forecast from.</source>
        <translation>Für eine Prognose fehlt ein früherer Build dieses Checkouts.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>%1 / %2 actions</source>
        <translation>%1 / %2 Aktionen</translation>
    </message>
    <message>
        <source>There is no program at %1.</source>
        <translation>Unter %1 gibt es kein Programm.</translation>
    </message>
    <message>
        <source>%1 is not Bazel.</source>
        <translation>%1 ist nicht Bazel.</translation>
    </message>
    <message>
        <source>%1 is neither GCC nor Clang.</source>
        <translation>%1 ist weder GCC noch Clang.</translation>
    </message>
    <message>
        <source>The text does not say which instructions a CPU has.</source>
        <translation>Aus dem Text geht nicht hervor, welche Befehle eine CPU hat.</translation>
    </message>
    <message>
        <source>Paste the output of lscpu, cat /proc/cpuinfo or sysctl -a, or TensorFlow&apos;s warning about unused instructions.</source>
        <translation>Fügen Sie die Ausgabe von lscpu, cat /proc/cpuinfo oder sysctl -a ein oder TensorFlows Warnung vor ungenutzten Befehlen.</translation>
    </message>
    <message>
        <source>%1 mixes nvcc %2 with the headers of CUDA %3.</source>
        <translation>%1 mischt nvcc %2 mit den Headern von CUDA %3.</translation>
    </message>
    <message>
        <source>%1 does not answer like a Python interpreter.</source>
        <translation>%1 antwortet nicht wie ein Python-Interpreter.</translation>
    </message>
    <message>
        <source>%1 holds no ROCm.</source>
        <translation>%1 enthält kein ROCm.</translation>
    </message>
    <message>
        <source>It gave no answer within %1.</source>
        <translation>Innerhalb von %1 kam keine Antwort.</translation>
    </message>
    <message>
        <source>only one of TF_NEED_CUDA, TF_NEED_ROCM and TF_NEED_OPENCL_SYCL can be on.</source>
        <translation>von TF_NEED_CUDA, TF_NEED_ROCM und TF_NEED_OPENCL_SYCL darf nur eines aktiv sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compute capability.</source>
        <translation>„%1“ ist keine Compute Capability.</translation>
    </message>
    <message>
        <source>Write it as 7.5, sm_75 or compute_75, or give the card&apos;s name.</source>
        <translation>Schreiben Sie sie als 7.5, sm_75 oder compute_75 oder geben Sie den Namen der Karte an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means capability %2, and TensorFlow needs at least 3.0.</source>
        <translation>„%1“ bedeutet Capability %2, TensorFlow braucht aber mindestens 3.0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a gfx target.</source>
        <translation>„%1“ ist kein gfx-Ziel.</translation>
    </message>
    <message>
        <source>Write it as gfx1030, or give the card&apos;s name.</source>
        <translation>Schreiben Sie es als gfx1030 oder geben Sie den Namen der Karte an.</translation>
    </message>
    <message>
        <source>A profile needs a name of one short line.</source>
        <translation>Ein Profil braucht einen kurzen, einzeiligen Namen.</translation>
    </message>
    <message>
        <source>There is a profile called &quot;%1&quot; already.</source>
        <translation>Es gibt bereits ein Profil namens „%1“.</translation>
    </message>
    <message>
        <source>Choose another name, or delete that one.</source>
        <translation>Wählen Sie einen anderen Namen oder löschen Sie jenes Profil.</translation>
    </message>
    <message>
        <source>The practice project</source>
        <translation>Das Übungsprojekt</translation>
    </message>
    <message>
        <source>There is no profile or file called &quot;%1&quot;.</source>
        <translation>Es gibt kein Profil und keine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>The profiles are: %1.</source>
        <translation>Die Profile sind: %1.</translation>
    </message>
    <message>
        <source>Only your own saved profiles can be renamed or deleted.</source>
        <translation>Nur Ihre eigenen gespeicherten Profile lassen sich umbenennen oder löschen.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>No such profile was deleted.</source>
        <translation>Ein solches Profil wurde nicht gelöscht.</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>Es gibt keine Option „%1“.</translation>
    </message>
    <message>
        <source>`tfwizard-cli options` lists them.</source>
        <translation>`tfwizard-cli options` listet sie auf.</translation>
    </message>
    <message>
        <source>Did you mean: %1?</source>
        <translation>Meinten Sie: %1?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>„%1“ ist ungültig. Erwartet wird %2.</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes oder no</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a size such as 12G or 1500M</source>
        <translation>eine Größe wie 12G oder 1500M</translation>
    </message>
    <message>
        <source>%1 is below the minimum of %2M.</source>
        <translation>%1 liegt unter dem Minimum von %2M.</translation>
    </message>
    <message>
        <source>The address holds a login or a query, which would be saved with the profile.</source>
        <translation>Die Adresse enthält Zugangsdaten oder einen Query-String, die mit dem Profil gespeichert würden.</translation>
    </message>
    <message>
        <source>Put the login into ~/.netrc, where Bazel finds it.</source>
        <translation>Tragen Sie die Zugangsdaten in ~/.netrc ein, wo Bazel sie findet.</translation>
    </message>
    <message>
        <source>an address such as https://cache.example.org:8080 or grpc://host:9092</source>
        <translation>eine Adresse wie https://cache.example.org:8080 oder grpc://host:9092</translation>
    </message>
    <message>
        <source>a name of letters, digits, dots, dashes and underscores</source>
        <translation>ein Name aus Buchstaben, Ziffern, Punkten, Binde- und Unterstrichen</translation>
    </message>
    <message>
        <source>a version such as 12.5.1</source>
        <translation>eine Version wie 12.5.1</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>eine Liste von Namen</translation>
    </message>
    <message>
        <source>A quote is left open in: %1</source>
        <translation>Ein Anführungszeichen ist nicht geschlossen in: %1</translation>
    </message>
    <message>
        <source>The value holds a line break or a control character, which Bazel&apos;s rc files cannot carry.</source>
        <translation>Der Wert enthält einen Zeilenumbruch oder ein Steuerzeichen, was in Bazels rc-Dateien nicht möglich ist.</translation>
    </message>
    <message>
        <source>%1: write the value as text, in quotes.</source>
        <translation>%1: Schreiben Sie den Wert als Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep.</source>
        <translation>die Datei ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>it has no &quot;format&quot; number, so it is not one of tfwizard&apos;s files.</source>
        <translation>die Datei hat keine &quot;format&quot;-Nummer und stammt daher nicht von tfwizard.</translation>
    </message>
    <message>
        <source>it has format %1, from a newer tfwizard.</source>
        <translation>die Datei hat das Format %1 eines neueren tfwizard.</translation>
    </message>
    <message>
        <source>it has no &quot;options&quot; object.</source>
        <translation>die Datei hat kein &quot;options&quot;-Objekt.</translation>
    </message>
    <message>
        <source>%1 is from a newer tfwizard.</source>
        <translation>%1 stammt von einem neueren tfwizard.</translation>
    </message>
    <message>
        <source>Save under another name.</source>
        <translation>Speichern Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>it is not a Bazel rc file: no line starts with a command such as `build`.</source>
        <translation>es ist keine rc-Datei von Bazel: Keine Zeile beginnt mit einem Befehl wie `build`.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed after the import, and its lines depend on the release.</source>
        <translation>„%1“ wurde nach dem Import geändert, und die zugehörigen Zeilen hängen vom Release ab.</translation>
    </message>
    <message>
        <source>Name the checkout with --source.</source>
        <translation>Geben Sie den Checkout mit --source an.</translation>
    </message>
    <message>
        <source>The toolchain patch is for Addons up to 0.16, with a CUDA toolkit and a compiler chosen.</source>
        <translation>Der Toolchain-Patch ist für Addons bis 0.16; ein CUDA-Toolkit und ein Compiler müssen gewählt sein.</translation>
    </message>
    <message>
        <source>%1 does not tell its header folders.</source>
        <translation>%1 nennt seine Header-Ordner nicht.</translation>
    </message>
    <message>
        <source>The toolchain files under %1 are missing, or edited already.</source>
        <translation>Die Toolchain-Dateien unter %1 fehlen oder wurden bereits bearbeitet.</translation>
    </message>
    <message>
        <source>Undo the earlier patch first.</source>
        <translation>Nehmen Sie zuerst den früheren Patch zurück.</translation>
    </message>
    <message>
        <source>%1 does not match its published SHA-256, and was deleted.</source>
        <translation>%1 stimmt nicht mit der veröffentlichten SHA-256-Summe überein und wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 answers with HTTP status %2.</source>
        <translation>%1 antwortet mit HTTP-Status %2.</translation>
    </message>
    <message>
        <source>%1 holds no SHA-256.</source>
        <translation>%1 enthält keine SHA-256-Summe.</translation>
    </message>
    <message>
        <source>Receiving: %1</source>
        <translation>Empfangen: %1</translation>
    </message>
    <message>
        <source>Could not create %1.</source>
        <translation>%1 konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>It wants a login, which this test does not send. Bazel takes it from ~/.netrc.</source>
        <translation>Der Server verlangt Zugangsdaten, die dieser Test nicht sendet. Bazel entnimmt sie ~/.netrc.</translation>
    </message>
    <message>
        <source>Check the address, or switch uploading off if the cache is read-only.</source>
        <translation>Prüfen Sie die Adresse oder schalten Sie das Hochladen ab, falls der Cache schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1 takes uploads, but does not give them back.</source>
        <translation>%1 nimmt Uploads an, gibt sie aber nicht zurück.</translation>
    </message>
    <message>
        <source>%1 stored a file and gave it back.</source>
        <translation>%1 hat eine Datei gespeichert und zurückgegeben.</translation>
    </message>
    <message>
        <source>%1 answers. Uploading was not tried.</source>
        <translation>%1 antwortet. Das Hochladen wurde nicht getestet.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>nothing arrived for %1</source>
        <translation>%1 lang kam nichts an</translation>
    </message>
    <message>
        <source>the connection was cut</source>
        <translation>die Verbindung wurde getrennt</translation>
    </message>
    <message>
        <source>%1 needs Python %2 with its headers and venv module, and this machine has none.</source>
        <translation>%1 braucht Python %2 samt Headern und venv-Modul, aber dieser Rechner hat keines.</translation>
    </message>
    <message>
        <source>Install it, or a tool with which tfwizard can create it: micromamba, conda, uv.</source>
        <translation>Installieren Sie es oder aber micromamba, conda oder uv, womit tfwizard es einrichtet.</translation>
    </message>
    <message>
        <source>%1 is built without Python.</source>
        <translation>%1 wird ohne Python gebaut.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation>Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>None of those found suits this source.</source>
        <translation>Keine der gefundenen Versionen passt zu dieser Quelle.</translation>
    </message>
    <message>
        <source>The last build here used it, so nothing recompiles on its account.</source>
        <translation>Schon beim letzten Build hier verwendet, daher wird deswegen nichts neu kompiliert.</translation>
    </message>
    <message>
        <source>The closest of those found to what this source was tested with.</source>
        <translation>Kommt unter den gefundenen dem am nächsten, womit diese Quelle getestet wurde.</translation>
    </message>
    <message>
        <source>It suits this source.</source>
        <translation>Passt zu dieser Quelle.</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Erweiterungen</translation>
    </message>
    <message>
        <source>It leaves %1 of %2 to the desktop. The build takes less whenever other programs need more.</source>
        <translation>Lässt dem Desktop %1 von %2. Der Build nimmt weniger, sobald andere Programme mehr brauchen.</translation>
    </message>
    <message>
        <source>No GPU was found. You can still build for one on another machine.</source>
        <translation>Keine GPU gefunden. Sie können trotzdem für die eines anderen Rechners bauen.</translation>
    </message>
    <message>
        <source>This Clang is too old for your GPUs.</source>
        <translation>Dieser Clang ist für Ihre GPUs zu alt.</translation>
    </message>
    <message>
        <source>The chosen Clang compiles the GPU code too.</source>
        <translation>Der gewählte Clang kompiliert auch den GPU-Code.</translation>
    </message>
    <message>
        <source>Your GPU is newer than this compiler, so it gets the newest PTX that can be built.</source>
        <translation>Ihre GPU ist neuer als dieser Compiler und erhält daher das neueste PTX, das sich bauen lässt.</translation>
    </message>
    <message>
        <source>No GPU was found, so these are the most common ones. Look your card up by its name.</source>
        <translation>Keine GPU gefunden, daher sind dies die gängigsten. Suchen Sie Ihre Karte nach Namen.</translation>
    </message>
    <message>
        <source>Verification is switched off.</source>
        <translation>Die Verifizierung ist abgeschaltet.</translation>
    </message>
    <message>
        <source>The wheel is for another CPU: this one lacks %1.</source>
        <translation>Das Wheel ist für eine andere CPU: Dieser fehlt %1.</translation>
    </message>
    <message>
        <source>This Python cannot make a venv to try the wheel in.</source>
        <translation>Dieses Python kann kein venv anlegen, um das Wheel zu testen.</translation>
    </message>
    <message>
        <source>Python 2 cannot make a venv to try the wheel in.</source>
        <translation>Python 2 kann kein venv anlegen, um das Wheel zu testen.</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Konfigurieren</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Patchen</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paketieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>writes %1</source>
        <translation>schreibt %1</translation>
    </message>
    <message>
        <source>applies %1</source>
        <translation>wendet %1 an</translation>
    </message>
    <message>
        <source>copies %1 to %2</source>
        <translation>kopiert %1 nach %2</translation>
    </message>
    <message>
        <source>Choose a checkout, or the practice project.</source>
        <translation>Wählen Sie einen Checkout oder das Übungsprojekt.</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Your choices need a compiler from this machine.</source>
        <translation>Ihre Auswahl erfordert einen Compiler von diesem Rechner.</translation>
    </message>
    <message>
        <source>It is the one that this release was tested with.</source>
        <translation>Damit wurde dieses Release getestet.</translation>
    </message>
    <message>
        <source>%1 cannot be built with %2: %3.</source>
        <translation>%1 lässt sich nicht mit %2 bauen: %3.</translation>
    </message>
    <message>
        <source>%1 may not build with %2: %3.</source>
        <translation>%1 lässt sich womöglich nicht mit %2 bauen: %3.</translation>
    </message>
    <message>
        <source>%1 was tested with %2, not %3.</source>
        <translation>%1 wurde mit %2 getestet, nicht mit %3.</translation>
    </message>
    <message>
        <source>It often works. If the build fails, try %1.</source>
        <translation>Oft funktioniert es. Falls der Build fehlschlägt, versuchen Sie %1.</translation>
    </message>
    <message>
        <source>%1 needs %2, and this is %3.</source>
        <translation>%1 braucht %2, dies ist aber %3.</translation>
    </message>
    <message>
        <source>Choose or install %1.</source>
        <translation>Wählen oder installieren Sie %1.</translation>
    </message>
    <message>
        <source>Addons is built against an installed TensorFlow, and this Python has none.</source>
        <translation>Addons wird gegen ein installiertes TensorFlow gebaut, aber dieses Python hat keines.</translation>
    </message>
    <message>
        <source>Install TensorFlow %1 into it, or choose the Python that has it.</source>
        <translation>Installieren Sie darin TensorFlow %1 oder wählen Sie das Python, das es enthält.</translation>
    </message>
    <message>
        <source>The ops of %1 are made for TensorFlow %2, and this Python has %3.</source>
        <translation>Die Ops von %1 sind für TensorFlow %2 gemacht, dieses Python hat aber %3.</translation>
    </message>
    <message>
        <source>No Addons release is made for that TensorFlow. Install TensorFlow %1.</source>
        <translation>Für dieses TensorFlow gibt es kein Addons-Release. Installieren Sie TensorFlow %1.</translation>
    </message>
    <message>
        <source>Check out Addons %1, which matches it.</source>
        <translation>Checken Sie das dazu passende Addons %1 aus.</translation>
    </message>
    <message>
        <source>CUDA %1 accepts at most %2 as its host compiler, not %3.</source>
        <translation>CUDA %1 akzeptiert als Host-Compiler höchstens %2, nicht %3.</translation>
    </message>
    <message>
        <source>and on NVIDIA GPUs CUDA %1 with cuDNN %2</source>
        <translation>und auf NVIDIA-GPUs CUDA %1 mit cuDNN %2</translation>
    </message>
    <message>
        <source>It is made for %1.</source>
        <translation>Ausgelegt für %1.</translation>
    </message>
    <message>
        <source>Choose another interpreter, or repair this one.</source>
        <translation>Wählen Sie einen anderen Interpreter oder reparieren Sie diesen.</translation>
    </message>
    <message>
        <source>%1 has no development headers (Python.h).</source>
        <translation>%1 hat keine Entwicklungs-Header (Python.h).</translation>
    </message>
    <message>
        <source>Install them.</source>
        <translation>Installieren Sie sie.</translation>
    </message>
    <message>
        <source>Choose another compiler.</source>
        <translation>Wählen Sie einen anderen Compiler.</translation>
    </message>
    <message>
        <source>%1 cannot compile C++: its C++ front end or standard headers are missing.</source>
        <translation>%1 kann kein C++ kompilieren: Das C++-Frontend oder die Standard-Header fehlen.</translation>
    </message>
    <message>
        <source>Install the libstdc++ headers of the newest GCC on this machine.</source>
        <translation>Installieren Sie die libstdc++-Header des neuesten GCC auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Install the matching g++.</source>
        <translation>Installieren Sie das passende g++.</translation>
    </message>
    <message>
        <source>Bazelisk will download a Bazel, which needs a network.</source>
        <translation>Bazelisk wird ein Bazel herunterladen und braucht dafür ein Netzwerk.</translation>
    </message>
    <message>
        <source>%1 does not tell its version.</source>
        <translation>%1 nennt seine Version nicht.</translation>
    </message>
    <message>
        <source>%1 needs %2, and %3 is %4.</source>
        <translation>%1 braucht %2, %3 ist aber %4.</translation>
    </message>
    <message>
        <source>Choose another toolkit, or reinstall this one.</source>
        <translation>Wählen Sie ein anderes Toolkit oder installieren Sie dieses neu.</translation>
    </message>
    <message>
        <source>The toolkit in %1 lacks %2.</source>
        <translation>Dem Toolkit in %1 fehlt: %2.</translation>
    </message>
    <message>
        <source>Install the whole toolkit, with its development libraries.</source>
        <translation>Installieren Sie das vollständige Toolkit samt Entwicklungsbibliotheken.</translation>
    </message>
    <message>
        <source>Choose the folder above bin/hipcc.</source>
        <translation>Wählen Sie den Ordner über bin/hipcc.</translation>
    </message>
    <message>
        <source>The ROCm in %1 lacks %2.</source>
        <translation>Dem ROCm in %1 fehlt: %2.</translation>
    </message>
    <message>
        <source>Install AMD&apos;s rocm-dev and rocm-libs packages, which hold them all.</source>
        <translation>Installieren Sie AMDs Pakete rocm-dev und rocm-libs, die alles enthalten.</translation>
    </message>
    <message>
        <source>No GPU has it.</source>
        <translation>Keine GPU hat diese Capability.</translation>
    </message>
    <message>
        <source>It may be a CUDA version. Look the card up by its name.</source>
        <translation>Vielleicht ist es eine CUDA-Version. Suchen Sie die Karte nach Namen.</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for it.</source>
        <translation>CUDA %1 kann dafür nicht bauen.</translation>
    </message>
    <message>
        <source>Leave it out, or use an older CUDA.</source>
        <translation>Lassen Sie sie weg oder verwenden Sie ein älteres CUDA.</translation>
    </message>
    <message>
        <source>Use a newer CUDA, or build PTX for an older capability, which newer cards can run.</source>
        <translation>Verwenden Sie ein neueres CUDA oder bauen Sie PTX für eine ältere Capability, das auch auf neueren Karten läuft.</translation>
    </message>
    <message>
        <source>%1 cannot build for it.</source>
        <translation>%1 kann dafür nicht bauen.</translation>
    </message>
    <message>
        <source>Use Clang %1 or later, or nvcc.</source>
        <translation>Verwenden Sie Clang ab Version %1 oder nvcc.</translation>
    </message>
    <message>
        <source>Use compute_90, whose PTX newer cards can run.</source>
        <translation>Verwenden Sie compute_90, dessen PTX auch auf neueren Karten läuft.</translation>
    </message>
    <message>
        <source>%1 does not know %2.</source>
        <translation>%1 kennt %2 nicht.</translation>
    </message>
    <message>
        <source>Leave it out, or use a newer compiler.</source>
        <translation>Lassen Sie es weg oder verwenden Sie einen neueren Compiler.</translation>
    </message>
    <message>
        <source>Run %1 is not running.</source>
        <translation>Lauf %1 ist nicht aktiv.</translation>
    </message>
    <message>
        <source>The supervisor of run %1 does not answer.</source>
        <translation>Der Supervisor von Lauf %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>Unknown request.</source>
        <translation>Unbekannte Anfrage.</translation>
    </message>
    <message>
        <source>Run %1 is already building in %2.</source>
        <translation>Lauf %1 baut bereits in %2.</translation>
    </message>
    <message>
        <source>Another tfwizard is already building in %1.</source>
        <translation>Ein anderes tfwizard baut bereits in %1.</translation>
    </message>
    <message>
        <source>Wait for it, or use another checkout.</source>
        <translation>Warten Sie darauf oder verwenden Sie einen anderen Checkout.</translation>
    </message>
    <message>
        <source>Could not start %1.</source>
        <translation>%1 konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>tfwizard-cli must be installed beside tfwizard.</source>
        <translation>tfwizard-cli muss neben tfwizard installiert sein.</translation>
    </message>
    <message>
        <source>The build&apos;s supervisor did not start.</source>
        <translation>Der Supervisor des Builds ist nicht gestartet.</translation>
    </message>
    <message>
        <source>Run %1 has succeeded, so there is nothing to resume.</source>
        <translation>Lauf %1 war erfolgreich, daher gibt es nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>Run %1 has succeeded, so there is nothing to throttle.</source>
        <translation>Lauf %1 war erfolgreich, daher gibt es nichts zu drosseln.</translation>
    </message>
    <message>
        <source>Only a run that has failed or been stopped can take other settings.</source>
        <translation>Nur ein fehlgeschlagener oder gestoppter Lauf kann andere Einstellungen erhalten.</translation>
    </message>
    <message>
        <source>Try `tfwizard-cli build --practice`.</source>
        <translation>Versuchen Sie `tfwizard-cli build --practice`.</translation>
    </message>
    <message>
        <source>`tfwizard-cli runs` lists them.</source>
        <translation>`tfwizard-cli runs` listet sie auf.</translation>
    </message>
    <message>
        <source>Several runs end in &quot;%1&quot;.</source>
        <translation>Mehrere Läufe enden auf „%1“.</translation>
    </message>
    <message>
        <source>Give more of the id.</source>
        <translation>Geben Sie mehr von der ID an.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stalled at %1%: %2</source>
        <translation>Stillstand bei %1%: %2</translation>
    </message>
    <message>
        <source>%1% %2</source>
        <translation>%1% %2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>estimating the time left</source>
        <translation>Restzeit wird geschätzt</translation>
    </message>
    <message>
        <source>The %1 step failed: %2</source>
        <translation>Der Schritt „%1“ ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The disk of %1 had no room left.</source>
        <translation>Auf der Platte von %1 war kein Platz mehr.</translation>
    </message>
    <message>
        <source>The %1 step failed, for no cause that tfwizard knows. Its first error:
%2</source>
        <translation>Der Schritt „%1“ ist aus einem Grund fehlgeschlagen, den tfwizard nicht kennt. Der erste Fehler:
%2</translation>
    </message>
    <message>
        <source>Fix that and resume: what was compiled is kept.</source>
        <translation>Beheben Sie das und setzen Sie den Build fort: Bereits Kompiliertes bleibt erhalten.</translation>
    </message>
    <message>
        <source>The %1 step ended with status %2.</source>
        <translation>Der Schritt „%1“ endete mit Status %2.</translation>
    </message>
    <message>
        <source>The log may say why.</source>
        <translation>Das Log nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>Its requirements could not be installed.</source>
        <translation>Die Abhängigkeiten ließen sich nicht installieren.</translation>
    </message>
    <message>
        <source>Backed up %1 as %2</source>
        <translation>%1 als %2 gesichert</translation>
    </message>
    <message>
        <source>Linked %1 to %2</source>
        <translation>%1 mit %2 verlinkt</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 ist aktuell</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>The build left nothing that matches %1.</source>
        <translation>Der Build hat nichts hinterlassen, was zu %1 passt.</translation>
    </message>
    <message>
        <source>The log of the steps before this one may say why.</source>
        <translation>Das Log der vorigen Schritte nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>%1 does not start: %2</source>
        <translation>%1 startet nicht: %2</translation>
    </message>
    <message>
        <source>The wheel is for %1, and this is Linux on %2.</source>
        <translation>Das Wheel ist für %1, dies ist aber Linux auf %2.</translation>
    </message>
    <message>
        <source>The wheel is for another CPU: it uses instructions that this one lacks.</source>
        <translation>Das Wheel ist für eine andere CPU: Es verwendet Befehle, die dieser fehlen.</translation>
    </message>
    <message>
        <source>There is nothing to compare with in %1: %2</source>
        <translation>In %1 gibt es nichts zum Vergleichen: %2</translation>
    </message>
    <message>
        <source>Copy or build it again.</source>
        <translation>Kopieren oder bauen Sie es erneut.</translation>
    </message>
    <message>
        <source>It is intact, but holds neither TensorFlow nor Addons, so there is nothing to compute with.</source>
        <translation>Es ist intakt, enthält aber weder TensorFlow noch Addons, daher lässt sich damit nichts berechnen.</translation>
    </message>
    <message>
        <source>Looking at this machine</source>
        <translation>Rechner wird untersucht</translation>
    </message>
    <message>
        <source>%1 is not a %2 that can make a venv.</source>
        <translation>%1 ist kein %2, das ein venv anlegen kann.</translation>
    </message>
    <message>
        <source>No %1 that can make a venv was found.</source>
        <translation>Kein %1 gefunden, das ein venv anlegen kann.</translation>
    </message>
    <message>
        <source>%1 is no venv or conda environment, and tfwizard changes no other Python.</source>
        <translation>%1 ist weder ein venv noch eine conda-Umgebung, und andere Python-Installationen verändert tfwizard nicht.</translation>
    </message>
    <message>
        <source>Make a venv, and install into that.</source>
        <translation>Legen Sie ein venv an und installieren Sie dorthin.</translation>
    </message>
    <message>
        <source>%1 is not a checkout of TensorFlow, nor any other Bazel workspace.</source>
        <translation>%1 ist weder ein Checkout von TensorFlow noch ein anderer Bazel-Workspace.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Choose the folder that holds configure.py and WORKSPACE.</source>
        <translation>Wählen Sie den Ordner, der configure.py und WORKSPACE enthält.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>Branch %1</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>no commit yet</source>
        <translation>noch kein Commit</translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>no changes</source>
        <translation>keine Änderungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed file(s)</source>
        <translation>
            <numerusform>%Ln geänderte Datei</numerusform>
            <numerusform>%Ln geänderte Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a file of the checkout.</source>
        <translation>%1 ist keine Datei des Checkouts.</translation>
    </message>
    <message>
        <source>The patch %1 does not apply: %2</source>
        <translation>Der Patch %1 lässt sich nicht anwenden: %2</translation>
    </message>
    <message>
        <source>No file was changed.</source>
        <translation>Es wurde keine Datei geändert.</translation>
    </message>
    <message>
        <source>%1 is applied already</source>
        <translation>%1 ist bereits angewendet</translation>
    </message>
    <message>
        <source>Applied %1</source>
        <translation>%1 angewendet</translation>
    </message>
    <message>
        <source>Undid %1</source>
        <translation>%1 zurückgenommen</translation>
    </message>
    <message>
        <source>%1 is not applied</source>
        <translation>%1 ist nicht angewendet</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>Anfrage an %1</translation>
    </message>
    <message>
        <source>This clone has no history, and libgit2 before 1.7 cannot fetch into such a one.</source>
        <translation>Dieser Klon hat keine Historie, und libgit2 vor 1.7 kann in einen solchen nichts abrufen.</translation>
    </message>
    <message>
        <source>Clone the other release into a new folder.</source>
        <translation>Klonen Sie das andere Release in einen neuen Ordner.</translation>
    </message>
    <message>
        <source>Could not fetch from %1: %2</source>
        <translation>Abruf von %1 fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>It wants a login. Use its SSH address, with your key in the SSH agent.</source>
        <translation>Der Server verlangt eine Anmeldung. Verwenden Sie die SSH-Adresse, mit Ihrem Schlüssel im SSH-Agenten.</translation>
    </message>
    <message>
        <source>Check the address, the connection and https_proxy.</source>
        <translation>Prüfen Sie die Adresse, die Verbindung und https_proxy.</translation>
    </message>
    <message>
        <source>There is no tag or branch &quot;%1&quot;.</source>
        <translation>Es gibt weder Tag noch Branch „%1“.</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>Dateien werden geschrieben</translation>
    </message>
    <message>
        <source>Could not check out %1: %2</source>
        <translation>%1 konnte nicht ausgecheckt werden: %2</translation>
    </message>
    <message>
        <source>%1 is not a git clone.</source>
        <translation>%1 ist kein Git-Klon.</translation>
    </message>
    <message>
        <source>AMD&apos;s fork</source>
        <translation>AMDs Fork</translation>
    </message>
    <message>
        <source>%1 has no remote called origin.</source>
        <translation>%1 hat kein Remote namens origin.</translation>
    </message>
    <message>
        <source>%1 has changes that are not committed: %2.</source>
        <translation>%1 enthält nicht committete Änderungen: %2.</translation>
    </message>
    <message>
        <source>Commit or stash them, or undo the profile&apos;s patches.</source>
        <translation>Sichern Sie sie per Commit oder Stash oder nehmen Sie die Patches des Profils zurück.</translation>
    </message>
    <message>
        <source>%1 has commits that are on no branch, and would be left behind.</source>
        <translation>%1 enthält Commits, die auf keinem Branch liegen und zurückbleiben würden.</translation>
    </message>
    <message>
        <source>Give them a branch first.</source>
        <translation>Legen Sie zuerst einen Branch dafür an.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>The GPU computed it too: %1, against %2 on the CPU.</source>
        <translation>Auch die GPU hat es berechnet: %1 gegenüber %2 auf der CPU.</translation>
    </message>
    <message>
        <source>This machine has no GPU to run the wheel&apos;s GPU code.</source>
        <translation>Dieser Rechner hat keine GPU, die den GPU-Code des Wheels ausführen könnte.</translation>
    </message>
    <message>
        <source>The wheel does not compute on this machine&apos;s GPU. %1
%2</source>
        <translation>Das Wheel rechnet nicht auf der GPU dieses Rechners. %1
%2</translation>
    </message>
    <message>
        <source>Verified. %1</source>
        <translation>Verifiziert. %1</translation>
    </message>
    <message>
        <source>Not checked. %1</source>
        <translation>Nicht geprüft. %1</translation>
    </message>
    <message>
        <source>Verification failed. %1</source>
        <translation>Verifizierung fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The test ended without reporting a result.</source>
        <translation>Der Test endete, ohne ein Ergebnis zu melden.</translation>
    </message>
    <message>
        <source>The wheel says that it was not compiled for %1, which was chosen.</source>
        <translation>Das Wheel meldet, dass es nicht wie gewählt für %1 kompiliert wurde.</translation>
    </message>
    <message>
        <source>Installed in a fresh environment and imported: %1.</source>
        <translation>In einer frischen Umgebung installiert und importiert: %1.</translation>
    </message>
    <message>
        <source>Compiled for %1.</source>
        <translation>Kompiliert für %1.</translation>
    </message>
    <message>
        <source>%1: %2 with this wheel, %3 with the installed %4. This wheel has %5 times the speed.</source>
        <translation>%1: %2 mit diesem Wheel, %3 mit der installierten Version %4. Dieses Wheel ist %5-mal so schnell.</translation>
    </message>
    <message>
        <source>This kind of wheel has no computation to time.</source>
        <translation>Bei dieser Art von Wheel gibt es keine Berechnung zu messen.</translation>
    </message>
    <message>
        <source>%1 would unpack to implausibly much: over %2 in %3 files.</source>
        <translation>%1 wäre entpackt unplausibel groß: über %2 in %3 Dateien.</translation>
    </message>
    <message>
        <source>%1 holds a path that leads out of it: %2</source>
        <translation>%1 enthält einen Pfad, der aus dem Archiv hinausführt: %2</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged.</source>
        <translation>%1 ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>%1 is not a wheel: it is no zip archive.</source>
        <translation>%1 ist kein Wheel: Es ist kein ZIP-Archiv.</translation>
    </message>
    <message>
        <source>%1 is a zip archive, but not a wheel: it has no .dist-info with WHEEL, METADATA and RECORD.</source>
        <translation>%1 ist ein ZIP-Archiv, aber kein Wheel: Es hat kein .dist-info mit WHEEL, METADATA und RECORD.</translation>
    </message>
    <message>
        <source>Could not unpack %1 under %2: %3.</source>
        <translation>%1 konnte nicht unter %2 entpackt werden: %3.</translation>
    </message>
    <message>
        <source>Reading the wheel</source>
        <translation>Wheel wird gelesen</translation>
    </message>
    <message>
        <source>%1 has no checksum in the wheel&apos;s RECORD.</source>
        <translation>%1 hat keine Prüfsumme im RECORD des Wheels.</translation>
    </message>
    <message>
        <source>%1 does not match its checksum in the wheel&apos;s RECORD.</source>
        <translation>%1 stimmt nicht mit der Prüfsumme im RECORD des Wheels überein.</translation>
    </message>
    <message>
        <source>%1 is in the wheel&apos;s RECORD, but not in the wheel.</source>
        <translation>%1 steht im RECORD des Wheels, fehlt aber im Wheel.</translation>
    </message>
    <message>
        <source>any Python that takes %1</source>
        <translation>jedes Python, das %1 annimmt</translation>
    </message>
    <message>
        <source>any system</source>
        <translation>jedes System</translation>
    </message>
    <message>
        <source>glibc %1 or later</source>
        <translation>glibc %1 oder neuer</translation>
    </message>
    <message>
        <source>a libstdc++ with GLIBCXX_%1</source>
        <translation>eine libstdc++ mit GLIBCXX_%1</translation>
    </message>
    <message>
        <source>It fits %1.</source>
        <translation>Geeignet für %1.</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>Es braucht %1.</translation>
    </message>
    <message>
        <source>It has GPU code for %1.</source>
        <translation>Es enthält GPU-Code für %1.</translation>
    </message>
    <message>
        <source>There is no readable file %1.</source>
        <translation>Es gibt keine lesbare Datei %1.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Move the profile</source>
        <translation>Profil übertragen</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>These settings go back to their recommendations. Undo takes the move back.</source>
        <translation>Diese Einstellungen werden auf die Empfehlung zurückgesetzt. „Rückgängig“ nimmt die Übertragung zurück.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>Über&amp;tragen</translation>
    </message>
    <message>
        <source>As a &amp;Profile…</source>
        <translation>Als &amp;Profil…</translation>
    </message>
    <message>
        <source>As an &amp;rc File…</source>
        <translation>Als &amp;rc-Datei…</translation>
    </message>
    <message>
        <source>As ./configure &amp;Variables…</source>
        <translation>Als ./configure-&amp;Variablen…</translation>
    </message>
    <message>
        <source>As a &amp;Shell Script…</source>
        <translation>Als &amp;Shell-Skript…</translation>
    </message>
    <message>
        <source>As a &amp;Dockerfile…</source>
        <translation>Als &amp;Dockerfile…</translation>
    </message>
    <message>
        <source>Passwords and tokens are left out.</source>
        <translation>Passwörter und Tokens werden weggelassen.</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>%1 (does not fit)</source>
        <translation>%1 (passt nicht)</translation>
    </message>
    <message>
        <source>%1 holds letters beyond ASCII, which Bazel may garble on Java 18 or later.</source>
        <translation>%1 enthält Zeichen außerhalb von ASCII, die Bazel ab Java 18 verfälschen kann.</translation>
    </message>
    <message>
        <source>%1 hides every GPU, so the wheel&apos;s GPU code was not run.</source>
        <translation>%1 blendet alle GPUs aus, daher wurde der GPU-Code des Wheels nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Could not write the result to standard output. Its disk may be full.</source>
        <translation>Das Ergebnis konnte nicht auf die Standardausgabe geschrieben werden. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>Using %1 of memory</source>
        <translation>Belegt %1 Speicher</translation>
    </message>
    <message>
        <source>%1: line %2 holds bytes that are not UTF-8 text.</source>
        <translation>%1: Zeile %2 enthält Bytes, die kein UTF-8-Text sind.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of tfwizard&apos;s own folders.</source>
        <translation>„%1“ ist keiner der eigenen Ordner von tfwizard.</translation>
    </message>
    <message>
        <source>Repeated work is skipped. %1</source>
        <translation>Doppelte Arbeit wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>%1 holds letters beyond ASCII, and Bazel cannot work in such a folder.</source>
        <translation>%1 enthält Buchstaben außerhalb von ASCII, und in einem solchen Ordner kann Bazel nicht arbeiten.</translation>
    </message>
    <message>
        <source>Use a folder with plain letters, or install the locale that Bazel needs:</source>
        <translation>Verwenden Sie einen Ordner ohne solche Buchstaben oder installieren Sie die Locale, die Bazel braucht:</translation>
    </message>
    <message>
        <source>Add a patch to this profile if the build should keep it.</source>
        <translation>Fügen Sie einen Patch diesem Profil hinzu, wenn der Build ihn behalten soll.</translation>
    </message>
    <message>
        <source>waiting for a core that other programs are using</source>
        <translation>wartet auf einen Kern, den andere Programme belegen</translation>
    </message>
    <message>
        <source>The log became shorter while it was being saved.</source>
        <translation>Das Protokoll wurde beim Speichern kürzer.</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>%1 hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>Bazel cannot work under a home folder with such a name.</source>
        <translation>Unter einem Home-Ordner mit einem solchen Namen kann Bazel nicht arbeiten.</translation>
    </message>
    <message numerus="yes">
        <source>With %n job(s), a whole build takes %1, up to %2 of memory and %3 of disk.</source>
        <translation>
            <numerusform>Mit %n Job braucht ein ganzer Build %1, bis zu %2 Speicher und %3 auf dem Datenträger.</numerusform>
            <numerusform>Mit %n Jobs braucht ein ganzer Build %1, bis zu %2 Speicher und %3 auf dem Datenträger.</numerusform>
        </translation>
    </message>
    <message>
        <source>XLA takes %1 of that.</source>
        <translation>Davon entfallen %1 auf XLA.</translation>
    </message>
    <message>
        <source>XLA would add %1.</source>
        <translation>Mit XLA kämen %1 hinzu.</translation>
    </message>
    <message>
        <source>Each GPU generation takes %1 of that.</source>
        <translation>Davon entfallen %1 auf jede GPU-Generation.</translation>
    </message>
    <message>
        <source>The CPU part was measured on this release; XLA, GPU code and the disk are extrapolated.</source>
        <translation>Der CPU-Teil wurde an dieser Version gemessen; XLA, GPU-Code und der Platzbedarf sind hochgerechnet.</translation>
    </message>
    <message>
        <source>All of this is extrapolated from a measured build of TensorFlow 1.15.</source>
        <translation>All dies ist aus einem gemessenen Build von TensorFlow 1.15 hochgerechnet.</translation>
    </message>
    <message>
        <source>It is scaled by a trial of this machine&apos;s compiler.</source>
        <translation>Die Zeit ist nach einer Probe mit dem Compiler dieses Rechners umgerechnet.</translation>
    </message>
    <message>
        <source>No compiler of this machine has been timed.</source>
        <translation>Kein Compiler dieses Rechners wurde gemessen.</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is missing or damaged.</source>
        <translation>„%1“ fehlt darin oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The build&apos;s own tools share their compiles with the result.</source>
        <translation>Die Werkzeuge des Builds teilen ihre Objektdateien mit dem Ergebnis.</translation>
    </message>
    <message>
        <source>The build&apos;s own tools are compiled with less optimization.</source>
        <translation>Die Werkzeuge des Builds werden mit weniger Optimierung kompiliert.</translation>
    </message>
    <message>
        <source>Libraries are compiled only as position-independent code.</source>
        <translation>Bibliotheken werden nur als positionsunabhängiger Code kompiliert.</translation>
    </message>
    <message>
        <source>Nothing is compiled a second time for tools that are marked as Python 2.</source>
        <translation>Für Werkzeuge, die als Python 2 markiert sind, wird nichts ein zweites Mal kompiliert.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>%1 needs more than %2 of memory, which does not fit even alone. Bazel and its waiting actions take %3.</source>
        <translation>%1 braucht mehr als %2 Speicher, was selbst allein nicht passt. Bazel und seine wartenden Aktionen belegen %3.</translation>
    </message>
    <message>
        <source>The machine has no more to give.</source>
        <translation>Mehr hat der Rechner nicht frei.</translation>
    </message>
    <message>
        <source>Close other programs or add memory, then resume.</source>
        <translation>Schließen Sie andere Programme oder rüsten Sie Speicher nach, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>With a safety margin of %1, that is over your memory limit of %2.</source>
        <translation>Mit einer Sicherheitsreserve von %1 liegt das über Ihrem Speicherlimit von %2.</translation>
    </message>
    <message>
        <source>Raise the memory limit, then resume.</source>
        <translation>Erhöhen Sie das Speicherlimit und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>The request reached the build too late, and was dropped.</source>
        <translation>Die Anfrage hat den Build zu spät erreicht und wurde verworfen.</translation>
    </message>
    <message>
        <source>which has no checksum and so cannot come from a folder</source>
        <translation>hat keine Prüfsumme und kann daher nicht aus einem Ordner kommen</translation>
    </message>
    <message numerus="yes">
        <source>%n archive(s) could not be downloaded, and %1 has no copy with the right checksum:</source>
        <translation>
            <numerusform>%n Archiv konnte nicht heruntergeladen werden, und %1 enthält keine Kopie mit der richtigen Prüfsumme:</numerusform>
            <numerusform>%n Archive konnten nicht heruntergeladen werden, und %1 enthält keine Kopien mit der richtigen Prüfsumme:</numerusform>
        </translation>
    </message>
    <message>
        <source>Put them into that folder under these names, then resume. They may bring further downloads to light.</source>
        <translation>Legen Sie sie unter diesen Namen in den Ordner und setzen Sie dann fort. Danach können sich weitere Downloads zeigen.</translation>
    </message>
    <message>
        <source>Start a new build. What was compiled is kept.</source>
        <translation>Starten Sie einen neuen Build. Was kompiliert wurde, bleibt erhalten.</translation>
    </message>
    <message>
        <source>A damaged run</source>
        <translation>Ein beschädigter Lauf</translation>
    </message>
    <message>
        <source>The run&apos;s state.json is damaged, so how it ended is not known.</source>
        <translation>Die state.json des Laufs ist beschädigt, daher ist nicht bekannt, wie er endete.</translation>
    </message>
    <message>
        <source>Resume it: what was compiled is kept.</source>
        <translation>Setzen Sie ihn fort: Was kompiliert wurde, bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
    <message>
        <source>%1 found so far</source>
        <translation>%1 bisher gefunden</translation>
    </message>
    <message>
        <source>%1, which records the patches applied to %2, cannot be read.</source>
        <translation>%1 verzeichnet die auf %2 angewendeten Patches und kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Restore the patched files with git, and delete that record.</source>
        <translation>Stellen Sie die gepatchten Dateien mit git wieder her und löschen Sie dieses Verzeichnis der Patches.</translation>
    </message>
    <message>
        <source>The same lines have been changed since.</source>
        <translation>Dieselben Zeilen wurden seither geändert.</translation>
    </message>
    <message>
        <source>%1 was applied earlier, and cannot be taken off. %2</source>
        <translation>%1 wurde früher angewendet und kann nicht zurückgenommen werden. %2</translation>
    </message>
    <message>
        <source>%1 was applied earlier and is not among these patches, so it is taken off.</source>
        <translation>%1 wurde früher angewendet, gehört nicht zu diesen Patches und wird daher zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 was applied on top, and has to be undone too.</source>
        <translation>%1 wurde darüber angewendet und muss ebenfalls zurückgenommen werden.</translation>
    </message>
    <message>
        <source>pip could not install its requirements, so those of the chosen Python were used.</source>
        <translation>pip konnte seine Abhängigkeiten nicht installieren, daher wurden die des gewählten Python verwendet.</translation>
    </message>
    <message>
        <source>%1 cannot compile against this Python&apos;s headers</source>
        <translation>%1 kann nicht gegen die Header dieses Python kompilieren</translation>
    </message>
    <message>
        <source>Choose a compiler and a Python that come from the same place.</source>
        <translation>Wählen Sie einen Compiler und ein Python aus derselben Quelle.</translation>
    </message>
    <message>
        <source>The header is in libxcrypt. Install that, and link the header beside Python.h:</source>
        <translation>Der Header steckt in libxcrypt. Installieren Sie es und verlinken Sie den Header neben Python.h:</translation>
    </message>
    <message>
        <source>`tfwizard-cli prepare`, with the same choices, gets this machine ready.</source>
        <translation>`tfwizard-cli prepare` mit derselben Auswahl bereitet diesen Rechner vor.</translation>
    </message>
    <message>
        <source>First do what is likely to cure the failure: change a setting, get a tool, or add a patch.</source>
        <translation>Zuerst tun, was den Fehler wahrscheinlich behebt: eine Einstellung ändern, ein Werkzeug holen oder einen Patch hinzufügen.</translation>
    </message>
    <message>
        <source>There is nothing to install or change.</source>
        <translation>Es gibt nichts zu installieren oder zu ändern.</translation>
    </message>
    <message>
        <source>These errors need your hand:</source>
        <translation>Diese Fehler müssen Sie selbst beheben:</translation>
    </message>
    <message>
        <source>No error is left.</source>
        <translation>Es bleibt kein Fehler.</translation>
    </message>
    <message>
        <source>Nothing is downloaded without your consent.</source>
        <translation>Ohne Ihre Zustimmung wird nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>Give --yes.</source>
        <translation>Geben Sie --yes an.</translation>
    </message>
    <message>
        <source>Go ahead? [y/N]</source>
        <translation>Fortfahren? [y/N]</translation>
    </message>
    <message>
        <source>Build with: %1</source>
        <translation>Bauen Sie mit: %1</translation>
    </message>
    <message>
        <source>The profile %1 has been updated.</source>
        <translation>Das Profil %1 wurde aktualisiert.</translation>
    </message>
    <message>
        <source>Only list what it would do, and what would be left.</source>
        <translation>Nur auflisten, was getan würde und was übrig bliebe.</translation>
    </message>
    <message>
        <source>Agree to the downloads without being asked.</source>
        <translation>Den Downloads ohne Nachfrage zustimmen.</translation>
    </message>
    <message>
        <source>Get ready: install and change what the build needs.</source>
        <translation>Vorbereiten: installieren und ändern, was der Build braucht.</translation>
    </message>
    <message>
        <source>license not agreed to</source>
        <translation>Lizenz nicht angenommen</translation>
    </message>
    <message>
        <source>command-line tools %1</source>
        <translation>Kommandozeilenwerkzeuge %1</translation>
    </message>
    <message>
        <source>Apple silicon, under Rosetta</source>
        <translation>Apple Silicon, unter Rosetta</translation>
    </message>
    <message>
        <source>Apple silicon</source>
        <translation>Apple Silicon</translation>
    </message>
    <message>
        <source>No toolchain is installed.</source>
        <translation>Es ist keine Toolchain installiert.</translation>
    </message>
    <message>
        <source>None of its toolchains is missing.</source>
        <translation>Keine seiner Toolchains fehlt.</translation>
    </message>
    <message>
        <source>List or remove the installed toolchains, or make those of a run again.</source>
        <translation>Die installierten Toolchains auflisten oder entfernen, oder die eines Laufs neu anlegen.</translation>
    </message>
    <message>
        <source>A known defect is cured. %1</source>
        <translation>Ein bekannter Mangel wird behoben. %1</translation>
    </message>
    <message>
        <source>Get ready cannot install CUDA %1. Install it from NVIDIA&apos;s archive, build in a container from the exported Dockerfile, or build for the CPU. This untried command downloads it from NVIDIA without root:</source>
        <translation>„Vorbereiten“ kann CUDA %1 nicht installieren. Installieren Sie es aus NVIDIAs Archiv, bauen Sie in einem Container aus dem exportierten Dockerfile, oder bauen Sie für die CPU. Dieser unerprobte Befehl lädt es ohne root von NVIDIA:</translation>
    </message>
    <message>
        <source>This Mac has neither Xcode nor its command-line tools, so nothing compiles.</source>
        <translation>Dieser Mac hat weder Xcode noch dessen Kommandozeilenwerkzeuge, daher lässt sich nichts kompilieren.</translation>
    </message>
    <message>
        <source>Install Xcode from the App Store, and choose it:</source>
        <translation>Installieren Sie Xcode aus dem App Store, und wählen Sie es aus:</translation>
    </message>
    <message>
        <source>Xcode&apos;s license has not been agreed to, so none of its tools runs.</source>
        <translation>Der Lizenz von Xcode wurde nicht zugestimmt, daher läuft keines seiner Werkzeuge.</translation>
    </message>
    <message>
        <source>Read it and agree:</source>
        <translation>Lesen Sie sie, und stimmen Sie zu:</translation>
    </message>
    <message>
        <source>Rosetta runs tfwizard, so the build will be slow, and its result will be for Intel Macs and not for this one&apos;s Apple silicon.</source>
        <translation>tfwizard läuft unter Rosetta. Der Build wird daher langsam, und sein Ergebnis ist für Intel-Macs statt für das Apple Silicon dieses Macs.</translation>
    </message>
    <message>
        <source>Build tfwizard anew with the Homebrew of /opt/homebrew, in a native shell:</source>
        <translation>Bauen Sie tfwizard mit dem Homebrew aus /opt/homebrew in einer nativen Shell neu:</translation>
    </message>
    <message>
        <source>GNU coreutils is not installed, so the build would stop with &quot;realpath: illegal option&quot;.</source>
        <translation>GNU coreutils ist nicht installiert, daher bräche der Build mit „realpath: illegal option“ ab.</translation>
    </message>
    <message>
        <source>The build&apos;s PATH does not have GNU coreutils before Apple&apos;s, so the build would stop with &quot;realpath: illegal option&quot;.</source>
        <translation>Im PATH des Builds steht GNU coreutils nicht vor Apples, daher bräche der Build mit „realpath: illegal option“ ab.</translation>
    </message>
    <message>
        <source>Put %1 first.</source>
        <translation>Setzen Sie %1 an den Anfang.</translation>
    </message>
    <message>
        <source>Download micromamba, which installs packages from conda-forge</source>
        <translation>micromamba herunterladen, das Pakete von conda-forge installiert</translation>
    </message>
    <message>
        <source>%1. If that fails, install %2 from conda-forge (%3)</source>
        <translation>%1. Falls das fehlschlägt, %2 von conda-forge installieren (%3)</translation>
    </message>
    <message>
        <source>Downloads about %1, and takes %2 of disk. Licences: %3.</source>
        <translation>Lädt etwa %1 herunter und belegt %2 auf der Platte. Lizenzen: %3.</translation>
    </message>
    <message>
        <source>Check the spelling against the package&apos;s BUILD file.</source>
        <translation>Vergleichen Sie die Schreibweise mit der BUILD-Datei des Pakets.</translation>
    </message>
    <message>
        <source>The checkout has no target %1.</source>
        <translation>Der Checkout hat kein Ziel %1.</translation>
    </message>
    <message>
        <source>No BUILD file names the target %1, so it exists only if a macro makes it.</source>
        <translation>Keine BUILD-Datei nennt das Ziel %1. Es existiert also nur, wenn ein Makro es erzeugt.</translation>
    </message>
    <message>
        <source>Get ready installs one.</source>
        <translation>„Vorbereiten“ installiert eines.</translation>
    </message>
    <message>
        <source>a GPU build with Clang links with it</source>
        <translation>ein GPU-Build mit Clang linkt damit</translation>
    </message>
    <message>
        <source>auditwheel is missing, and it has to confirm and tag a wheel for older systems.</source>
        <translation>auditwheel fehlt, und es muss ein Wheel für ältere Systeme bestätigen und kennzeichnen.</translation>
    </message>
    <message>
        <source>A GPU build always links to the shared libstdc++, so auditwheel may refuse the tag.</source>
        <translation>Ein GPU-Build linkt immer gegen die gemeinsame libstdc++, daher kann auditwheel die Kennzeichnung ablehnen.</translation>
    </message>
    <message>
        <source>The wheel is then saved without it.</source>
        <translation>Das Wheel wird dann ohne sie gespeichert.</translation>
    </message>
    <message>
        <source>The wheel is for %1, and this is macOS on %2.</source>
        <translation>Das Wheel ist für %1, und dies ist macOS auf %2.</translation>
    </message>
    <message>
        <source>It comes from %1, is checked against its published SHA-256, and is kept in tfwizard&apos;s cache.</source>
        <translation>Es kommt von %1, wird mit der veröffentlichten SHA-256-Summe abgeglichen und im Cache von tfwizard abgelegt.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>Python environment</source>
        <translation>Python-Umgebung</translation>
    </message>
    <message>
        <source>These commands will run. They change no Python of the system.</source>
        <translation>Diese Befehle werden ausgeführt. Sie verändern kein Python des Systems.</translation>
    </message>
    <message>
        <source>&amp;Run them</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>About %1 comes from conda-forge into tfwizard&apos;s cache. Licences: %2.</source>
        <translation>Etwa %1 kommen von conda-forge in den Cache von tfwizard. Lizenzen: %2.</translation>
    </message>
    <message>
        <source>micromamba, which installs it, is downloaded first.</source>
        <translation>Zuerst wird micromamba heruntergeladen, das es installiert.</translation>
    </message>
    <message>
        <source>This is applied before each build, and can be undone.</source>
        <translation>Dies wird vor jedem Build angewendet und lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>&amp;Add to the profile</source>
        <translation>Zum Profil &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Another tfwizard is downloading %1.</source>
        <translation>Ein anderes tfwizard lädt gerade %1 herunter.</translation>
    </message>
    <message>
        <source>%1 was not downloaded. %2</source>
        <translation>%1 wurde nicht heruntergeladen. %2</translation>
    </message>
    <message>
        <source>Check the connection and https_proxy, or name a mirror in %1.</source>
        <translation>Prüfen Sie die Verbindung und https_proxy, oder nennen Sie in %1 einen Spiegel.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>Erneute Prüfung</translation>
    </message>
    <message>
        <source>Waiting for another tfwizard that is installing.</source>
        <translation>Warte auf ein anderes tfwizard, das gerade installiert.</translation>
    </message>
    <message>
        <source>%1 could not be installed. %2</source>
        <translation>%1 konnte nicht installiert werden. %2</translation>
    </message>
    <message>
        <source>Check the connection and the free space, and try again.</source>
        <translation>Prüfen Sie die Verbindung und den freien Platz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There is no toolchain &quot;%1&quot;.</source>
        <translation>Es gibt keine Toolchain „%1“.</translation>
    </message>
    <message>
        <source>The build %1 is using %2.</source>
        <translation>Der Build %1 verwendet %2.</translation>
    </message>
    <message>
        <source>Let it finish, or stop it.</source>
        <translation>Lassen Sie ihn enden, oder stoppen Sie ihn.</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Download Bazel %1</source>
        <translation>Bazel %1 herunterladen</translation>
    </message>
    <message>
        <source>Install what %1 lacks</source>
        <translation>Installieren, was %1 fehlt</translation>
    </message>
    <message>
        <source>Make an environment in %1</source>
        <translation>Eine Umgebung in %1 anlegen</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>%1 installieren</translation>
    </message>
    <message>
        <source>Patch %1</source>
        <translation>%1 patchen</translation>
    </message>
    <message>
        <source>Patch the toolchain files</source>
        <translation>Die Toolchain-Dateien patchen</translation>
    </message>
    <message>
        <source>tfwizard does not run this command. Run it yourself:</source>
        <translation>tfwizard führt diesen Befehl nicht aus. Führen Sie ihn selbst aus:</translation>
    </message>
    <message>
        <source>%1 compiles against glibc %2, so the result may not run on %3.</source>
        <translation>%1 kompiliert gegen glibc %2, daher läuft das Ergebnis womöglich nicht auf %3.</translation>
    </message>
    <message>
        <source>Use a compiler that brings the headers of glibc %1.</source>
        <translation>Verwenden Sie einen Compiler, der die Header von glibc %1 mitbringt.</translation>
    </message>
    <message>
        <source>This branch builds for ROCm with Clang only, and %1 is GCC.</source>
        <translation>Dieser Zweig baut für ROCm nur mit Clang, und %1 ist GCC.</translation>
    </message>
    <message>
        <source>%1 is not as this edit expects it.</source>
        <translation>%1 ist nicht so, wie diese Änderung es erwartet.</translation>
    </message>
    <message>
        <source>It may have been edited already.</source>
        <translation>Die Datei wurde vielleicht schon geändert.</translation>
    </message>
    <message>
        <source>Your patches change the same lines as tfwizard&apos;s cures, so those are left off.</source>
        <translation>Ihre Patches ändern dieselben Zeilen wie die Korrekturen von tfwizard, daher entfallen diese.</translation>
    </message>
    <message>
        <source>pip could not install the requirements. Borrowing those of the build&apos;s Python.</source>
        <translation>pip konnte die Abhängigkeiten nicht installieren. Die des Build-Python werden verwendet.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Kennzeichnen</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>This is all that will be installed and changed. It needs no root, and touches no system folder.</source>
        <translation>Das ist alles, was installiert und geändert wird. Es braucht kein root und berührt keinen Systemordner.</translation>
    </message>
    <message>
        <source>About %1 will be downloaded.</source>
        <translation>Etwa %1 werden heruntergeladen.</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>&amp;Get ready</source>
        <translation>&amp;Vorbereiten</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>Toolchains</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Get ready has installed these, and all builds share them. It installs one again when a build needs it.</source>
        <translation>„Vorbereiten“ hat diese installiert, und alle Builds teilen sie. Es installiert eine erneut, wenn ein Build sie braucht.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Build: %1</translation>
    </message>
    <message>
        <source>Others may have reported it: %1</source>
        <translation>Andere haben es vielleicht schon gemeldet: %1</translation>
    </message>
    <message>
        <source>The remedy works: the compile that failed now passes.</source>
        <translation>Die Abhilfe wirkt: Die gescheiterte Übersetzung gelingt jetzt.</translation>
    </message>
    <message>
        <source>The remedy cures that error, but the compile then stops at another: %1</source>
        <translation>Die Abhilfe behebt diesen Fehler, aber die Übersetzung hält dann an einem anderen: %1</translation>
    </message>
    <message>
        <source>The remedy does not work. The compile still fails: %1</source>
        <translation>Die Abhilfe wirkt nicht. Die Übersetzung scheitert weiterhin: %1</translation>
    </message>
    <message>
        <source>Trying the remedy on %1…</source>
        <translation>Die Abhilfe wird an %1 erprobt…</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2</source>
        <translation>%1 konnte nicht heruntergeladen werden: %2</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Phase: %1</translation>
    </message>
    <message>
        <source>Tool: %1</source>
        <translation>Werkzeug: %1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Repository: %1</source>
        <translation>Repository: %1</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Stelle: %1</translation>
    </message>
    <message>
        <source>Included from: %1</source>
        <translation>Eingebunden von: %1</translation>
    </message>
    <message>
        <source>The build was stopped before it ended.</source>
        <translation>Der Build wurde vor seinem Ende gestoppt.</translation>
    </message>
    <message>
        <source>Nothing in this log was recognised, as a failure or as a success.</source>
        <translation>In diesem Protokoll wurde nichts erkannt, weder ein Fehlschlag noch ein Erfolg.</translation>
    </message>
    <message>
        <source>This is a known failure.</source>
        <translation>Dies ist ein bekannter Fehler.</translation>
    </message>
    <message>
        <source>This is the likely cause, going by the kind of error.</source>
        <translation>Nach der Art des Fehlers ist dies die wahrscheinliche Ursache.</translation>
    </message>
    <message>
        <source>This is a guess, since the symptom has other causes too.</source>
        <translation>Dies ist eine Vermutung, denn das Symptom hat auch andere Ursachen.</translation>
    </message>
    <message>
        <source>%1 calls its installation corrupt, because it expects its files to be dated nine years ahead.</source>
        <translation>%1 nennt seine Installation beschädigt, weil es erwartet, dass seine Dateien neun Jahre vordatiert sind.</translation>
    </message>
    <message>
        <source>conda-forge lacks these versions for this system. Install the tool yourself, and choose it.</source>
        <translation>conda-forge hat diese Versionen für dieses System nicht. Installieren Sie das Werkzeug selbst, und wählen Sie es.</translation>
    </message>
    <message>
        <source>Give its files those dates again:</source>
        <translation>Geben Sie seinen Dateien dieses Datum zurück:</translation>
    </message>
    <message>
        <source>TensorFlow %1 was tested with %2, and this build has %3.</source>
        <translation>TensorFlow %1 wurde mit %2 getestet, und dieser Build hat %3.</translation>
    </message>
    <message>
        <source>--%1 takes OPTION=VALUE, not &quot;%2&quot;.</source>
        <translation>--%1 erwartet OPTION=WERT, nicht „%2“.</translation>
    </message>
    <message>
        <source>Where the result is saved.</source>
        <translation>Wo das Ergebnis gespeichert wird.</translation>
    </message>
    <message>
        <source>JUnit report: %1</source>
        <translation>JUnit-Bericht: %1</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>Die Warteschlange ist leer.</translation>
    </message>
    <message>
        <source>The queue stands still, as after a reboot. `tfwizard-cli queue resume` goes on with it.</source>
        <translation>Die Warteschlange steht still, wie nach einem Neustart. `tfwizard-cli queue resume` setzt sie fort.</translation>
    </message>
    <message>
        <source>Unless this is put right, %1 will not start:</source>
        <translation>Wird dies nicht behoben, startet %1 nicht:</translation>
    </message>
    <message>
        <source>The queue goes on if this terminal closes. `tfwizard-cli queue wait` waits for its end.</source>
        <translation>Die Warteschlange läuft weiter, wenn dieses Terminal geschlossen wird. `tfwizard-cli queue wait` wartet auf ihr Ende.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 1 up.</source>
        <translation>„%1“ ist keine Zahl ab 1.</translation>
    </message>
    <message>
        <source>Add a run for each value given. Two options multiply.</source>
        <translation>Für jeden angegebenen Wert einen Lauf hinzufügen. Zwei Optionen multiplizieren sich.</translation>
    </message>
    <message>
        <source>Run several builds, one after another.</source>
        <translation>Mehrere Builds nacheinander ausführen.</translation>
    </message>
    <message>
        <source>No tests have been run yet.</source>
        <translation>Es wurden noch keine Tests ausgeführt.</translation>
    </message>
    <message>
        <source>Tests, or patterns of them such as //tensorflow/lite/...</source>
        <translation>Tests oder Muster dafür, etwa //tensorflow/lite/...</translation>
    </message>
    <message>
        <source>Run only the cases of each test that match.</source>
        <translation>Von jedem Test nur die passenden Fälle ausführen.</translation>
    </message>
    <message>
        <source>Run again the tests that failed in the last test run.</source>
        <translation>Die Tests wiederholen, die im letzten Testlauf gescheitert sind.</translation>
    </message>
    <message>
        <source>Also save the JUnit report as this file.</source>
        <translation>Den JUnit-Bericht auch als diese Datei speichern.</translation>
    </message>
    <message>
        <source>Build and run tests, and show their results.</source>
        <translation>Tests bauen, ausführen und ihre Ergebnisse zeigen.</translation>
    </message>
    <message>
        <source>What is built on %1 does not run on %2.</source>
        <translation>Was auf %1 gebaut wird, läuft nicht auf %2.</translation>
    </message>
    <message>
        <source>This CPU lacks %1, so the result cannot be tried here.</source>
        <translation>Dieser CPU fehlt %1, daher lässt sich das Ergebnis hier nicht erproben.</translation>
    </message>
    <message>
        <source>No target is named.</source>
        <translation>Es ist kein Ziel genannt.</translation>
    </message>
    <message>
        <source>Name the Bazel targets to build.</source>
        <translation>Nennen Sie die zu bauenden Bazel-Ziele.</translation>
    </message>
    <message>
        <source>%1 does not offer this: %2.</source>
        <translation>%1 bietet dies nicht an: %2.</translation>
    </message>
    <message>
        <source>Choose something else, or another source.</source>
        <translation>Wählen Sie etwas anderes oder einen anderen Quelltext.</translation>
    </message>
    <message>
        <source>A build for Android needs to know where the NDK and the SDK are.</source>
        <translation>Ein Build für Android muss wissen, wo NDK und SDK liegen.</translation>
    </message>
    <message>
        <source>Switch Android on.</source>
        <translation>Schalten Sie Android ein.</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA driver. The result can be built here, but its GPU code cannot be tried.</source>
        <translation>Dieser Rechner hat keinen NVIDIA-Treiber. Das Ergebnis lässt sich hier bauen, sein GPU-Code aber nicht erproben.</translation>
    </message>
    <message>
        <source>Driver %1 cannot run CUDA %2, so the result would not use this machine&apos;s GPU.</source>
        <translation>Treiber %1 kann CUDA %2 nicht ausführen; das Ergebnis würde die GPU dieses Rechners nicht nutzen.</translation>
    </message>
    <message>
        <source>The result would not run on this machine&apos;s %1, which has capability %2.</source>
        <translation>Das Ergebnis liefe nicht auf der %1 dieses Rechners, die Capability %2 hat.</translation>
    </message>
    <message>
        <source>Add %1, unless the result is for another machine.</source>
        <translation>Fügen Sie %1 hinzu, außer das Ergebnis ist für einen anderen Rechner.</translation>
    </message>
    <message>
        <source>A CUDA library does not load, so the result would not use the GPU: %1</source>
        <translation>Eine CUDA-Bibliothek lädt nicht; das Ergebnis würde die GPU nicht nutzen: %1</translation>
    </message>
    <message>
        <source>Put its folder on LD_LIBRARY_PATH, here and wherever you use the result.</source>
        <translation>Nehmen Sie ihren Ordner in LD_LIBRARY_PATH auf, hier und überall, wo Sie das Ergebnis verwenden.</translation>
    </message>
    <message>
        <source>%1 is a test, which a build only compiles.</source>
        <translation>%1 ist ein Test, den ein Build nur übersetzt.</translation>
    </message>
    <message>
        <source>To run it too, test instead of building.</source>
        <translation>Um ihn auch auszuführen, testen Sie, statt zu bauen.</translation>
    </message>
    <message>
        <source>Code for an older Linux can be built only on Linux.</source>
        <translation>Code für ein älteres Linux lässt sich nur unter Linux bauen.</translation>
    </message>
    <message>
        <source>Attach to it with `tfwizard-cli watch %1`, stop it first, or put this build in the queue: `queue add` takes the same flags.</source>
        <translation>Verbinden Sie sich mit `tfwizard-cli watch %1`, stoppen Sie ihn zuerst, oder stellen Sie diesen Build in die Warteschlange: `queue add` nimmt dieselben Flags.</translation>
    </message>
    <message>
        <source>No test has failed in run %1.</source>
        <translation>In Lauf %1 ist kein Test gescheitert.</translation>
    </message>
    <message>
        <source>passed (cached)</source>
        <translation>bestanden (aus dem Cache)</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>passed when tried again</source>
        <translation>beim Wiederholen bestanden</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>does not build</source>
        <translation>lässt sich nicht bauen</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 von %n Test bestanden.</numerusform>
            <numerusform>%1 von %n Tests bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text describes both %1 and %2 machines, and no result runs on both.</source>
        <translation>Der Text beschreibt sowohl %1- als auch %2-Rechner, und kein Ergebnis läuft auf beiden.</translation>
    </message>
    <message>
        <source>These choices multiply to more than %1 runs.</source>
        <translation>Diese Auswahl ergibt mehr als %1 Läufe.</translation>
    </message>
    <message>
        <source>The queue has no entry %1.</source>
        <translation>Die Warteschlange hat keinen Eintrag %1.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) succeeded.</source>
        <translation>
            <numerusform>%1 von %n Lauf gelungen.</numerusform>
            <numerusform>%1 von %n Läufen gelungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Entry %1 is running.</source>
        <translation>Eintrag %1 läuft gerade.</translation>
    </message>
    <message>
        <source>Stop run %1, and the queue goes on with the next.</source>
        <translation>Stoppen Sie Lauf %1; die Warteschlange macht dann mit dem nächsten weiter.</translation>
    </message>
    <message>
        <source>Entry %1 has already started.</source>
        <translation>Eintrag %1 hat schon begonnen.</translation>
    </message>
    <message>
        <source>Its run was interrupted again and again.</source>
        <translation>Sein Lauf wurde immer wieder unterbrochen.</translation>
    </message>
    <message>
        <source>%1 is somebody else&apos;s profile.</source>
        <translation>%1 ist das Profil von jemand anderem.</translation>
    </message>
    <message>
        <source>Open it once, to see what it brings.</source>
        <translation>Öffnen Sie es einmal, um zu sehen, was es mitbringt.</translation>
    </message>
    <message>
        <source>The queue has ended</source>
        <translation>Die Warteschlange ist zu Ende</translation>
    </message>
    <message>
        <source>The build is for Android.</source>
        <translation>Der Build ist für Android.</translation>
    </message>
    <message>
        <source>%1, tests %2</source>
        <translation>%1, Tests %2</translation>
    </message>
    <message>
        <source>It is for the right CPU, but only an Android device can run it.</source>
        <translation>Es ist für die richtige CPU, aber nur ein Android-Gerät kann es ausführen.</translation>
    </message>
    <message>
        <source>It is for the right CPU. To have it run here too, install qemu-user.</source>
        <translation>Es ist für die richtige CPU. Damit es auch hier läuft, installieren Sie qemu-user.</translation>
    </message>
    <message>
        <source>It is for another CPU: this one lacks %1.</source>
        <translation>Es ist für eine andere CPU: Dieser fehlt %1.</translation>
    </message>
    <message>
        <source>A program was compiled against the files in %1 alone, and computed the right result.</source>
        <translation>Ein Programm wurde allein gegen die Dateien in %1 übersetzt und hat richtig gerechnet.</translation>
    </message>
    <message>
        <source>It ran a model.</source>
        <translation>Es hat ein Modell ausgeführt.</translation>
    </message>
    <message>
        <source>That was under %1.</source>
        <translation>Das geschah unter %1.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>By an earlier one like it, a whole build takes about %1, %2 of memory and %3 of disk.</source>
        <translation>Nach einem früheren wie diesem braucht ein ganzer Build etwa %1, %2 Speicher und %3 Platte.</translation>
    </message>
    <message>
        <source>copies the targets&apos; outputs to %1</source>
        <translation>kopiert die Ausgaben der Ziele nach %1</translation>
    </message>
    <message>
        <source>No test matches, or the rc file&apos;s filters leave out all that do.</source>
        <translation>Kein Test passt, oder die Filter der rc-Datei schließen alle passenden aus.</translation>
    </message>
    <message>
        <source>Check the labels. To run a filtered test, add --test_tag_filters= and --test_size_filters= to bazel_flags.</source>
        <translation>Prüfen Sie die Labels. Um einen gefilterten Test auszuführen, ergänzen Sie bazel_flags um --test_tag_filters= und --test_size_filters=.</translation>
    </message>
    <message>
        <source>Each test&apos;s log is kept with the run.</source>
        <translation>Das Protokoll jedes Tests bleibt beim Lauf.</translation>
    </message>
    <message>
        <source>Save the library</source>
        <translation>Bibliothek speichern</translation>
    </message>
    <message>
        <source>Save the outputs</source>
        <translation>Ausgaben speichern</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Erproben</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>It is for %1.</source>
        <translation>Es ist für %1.</translation>
    </message>
    <message>
        <source>It is for %1, and needs glibc %2 or later.</source>
        <translation>Es ist für %1 und braucht glibc %2 oder neuer.</translation>
    </message>
    <message>
        <source>%1 holds no code for %2.</source>
        <translation>%1 enthält keinen Code für %2.</translation>
    </message>
    <message>
        <source>Look for a --cpu or --config among your own flags.</source>
        <translation>Suchen Sie unter Ihren eigenen Flags nach einem --cpu oder --config.</translation>
    </message>
    <message>
        <source>Run tests</source>
        <translation>Tests ausführen</translation>
    </message>
    <message>
        <source>They are built with these settings, and run within the same memory limit.</source>
        <translation>Sie werden mit diesen Einstellungen gebaut und laufen innerhalb derselben Speichergrenze.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>In die Warteschlange</translation>
    </message>
    <message>
        <source>Each combination that you tick becomes a run. They go one after another, also when the windows are closed.</source>
        <translation>Jede angekreuzte Kombination wird ein Lauf. Sie laufen nacheinander, auch wenn die Fenster geschlossen sind.</translation>
    </message>
    <message>
        <source>Nothing was queued</source>
        <translation>Nichts wurde eingereiht</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n run(s)</source>
        <translation>
            <numerusform>%n Lauf &amp;hinzufügen</numerusform>
            <numerusform>%n Läufe &amp;hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Which Python has the installed package to compare with? Nothing in it is changed.</source>
        <translation>Welches Python hat das installierte Paket, mit dem verglichen wird? Daran wird nichts geändert.</translation>
    </message>
    <message>
        <source>Choose a working Python in the setting &quot;python&quot;.</source>
        <translation>Wählen Sie in der Einstellung „python“ ein funktionierendes Python.</translation>
    </message>
    <message>
        <source>%1 accepts only targets whose number has no letter in it, so not %2.</source>
        <translation>%1 nimmt nur Ziele an, deren Nummer keinen Buchstaben enthält, also nicht %2.</translation>
    </message>
    <message>
        <source>The limit is above the %1 that this machine has, so the build will stay within that instead.</source>
        <translation>Das Limit liegt über den %1 dieses Rechners, daher bleibt der Build stattdessen unter diesem Wert.</translation>
    </message>
    <message>
        <source>%1 may be too little: Bazel takes 2 GB for TensorFlow, and the compiler takes another 2 GB for some files.</source>
        <translation>%1 ist vielleicht zu wenig: Bazel braucht für TensorFlow 2 GB, und der Compiler für manche Dateien weitere 2 GB.</translation>
    </message>
    <message>
        <source>Make it forget them with Expunge, on the Resources page.</source>
        <translation>Mit „Expunge“ auf der Seite „Ressourcen“ vergisst es sie.</translation>
    </message>
    <message>
        <source>The build imports %1 from this Python, and may notice only after hours that they are missing.</source>
        <translation>Der Build importiert %1 aus diesem Python und bemerkt ihr Fehlen vielleicht erst nach Stunden.</translation>
    </message>
    <message>
        <source>This Python&apos;s headers include others from /usr/include, where the chosen compiler does not look.</source>
        <translation>Die Header dieses Pythons binden weitere aus /usr/include ein, wo der gewählte Compiler nicht sucht.</translation>
    </message>
    <message>
        <source>Waiting for memory: %1 has %2, and there is no room for more.</source>
        <translation>Wartet auf Speicher: %1 belegt %2, und für mehr ist kein Platz.</translation>
    </message>
    <message>
        <source>The build may take %1 more (shared among %2 builds).</source>
        <translation>Der Build darf noch %1 belegen (geteilt unter %2 Builds).</translation>
    </message>
    <message>
        <source>The build may take %1 more.</source>
        <translation>Der Build darf noch %1 belegen.</translation>
    </message>
    <message numerus="yes">
        <source>Holding %n compiler(s): %1 for lack of memory, and the rest until a job ends.</source>
        <translation>
            <numerusform>%n Compiler angehalten: %1 aus Speichermangel, die übrigen, bis ein Job endet.</numerusform>
            <numerusform>%n Compiler angehalten: %1 aus Speichermangel, die übrigen, bis ein Job endet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding %n compiler(s) for lack of memory.</source>
        <translation>
            <numerusform>%n Compiler aus Speichermangel angehalten.</numerusform>
            <numerusform>%n Compiler aus Speichermangel angehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs cut to %1, because the machine is swapping.</source>
        <translation>Jobs auf %1 verringert, weil der Rechner auslagert.</translation>
    </message>
    <message>
        <source>Jobs cut to %1, because programs are waiting for memory.</source>
        <translation>Jobs auf %1 verringert, weil Programme auf Speicher warten.</translation>
    </message>
    <message>
        <source>Jobs cut to %1, because the CPU is above its temperature ceiling.</source>
        <translation>Jobs auf %1 verringert, weil die CPU über ihrer Temperaturgrenze liegt.</translation>
    </message>
    <message>
        <source>Jobs cut to %1 after running out of memory. They will rise again one by one.</source>
        <translation>Jobs nach Speichermangel auf %1 verringert. Sie steigen einzeln wieder an.</translation>
    </message>
    <message numerus="yes">
        <source>Running %n job(s), enough for every core.</source>
        <translation>
            <numerusform>%n Job läuft, genug für jeden Kern.</numerusform>
            <numerusform>%n Jobs laufen, genug für jeden Kern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Running %1 of at most %n job(s).</source>
        <translation>
            <numerusform>%1 von höchstens %n Job läuft.</numerusform>
            <numerusform>%1 von höchstens %n Jobs laufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding %n more until a job ends.</source>
        <translation>
            <numerusform>%n weiterer ist angehalten, bis ein Job endet.</numerusform>
            <numerusform>%n weitere sind angehalten, bis ein Job endet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 belongs to the host %2, and cannot go on here.</source>
        <translation>Lauf %1 gehört zum Host %2 und kann hier nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>This source is AMD&apos;s fork, which is made for ROCm.</source>
        <translation>Dieser Quellcode ist AMDs Fork, der für ROCm gemacht ist.</translation>
    </message>
    <message>
        <source>This machine has a GPU of that kind: %1.</source>
        <translation>Dieser Rechner hat eine solche GPU: %1.</translation>
    </message>
    <message>
        <source>This machine has a GPU (%1), but no CUDA toolkit with which this source can be built.</source>
        <translation>Dieser Rechner hat eine GPU (%1), aber kein CUDA-Toolkit, mit dem sich dieser Quellcode bauen lässt.</translation>
    </message>
    <message>
        <source>This machine has a GPU (%1), but no ROCm with which this source can be built.</source>
        <translation>Dieser Rechner hat eine GPU (%1), aber kein ROCm, mit dem sich dieser Quellcode bauen lässt.</translation>
    </message>
    <message>
        <source>The header of the chosen library states this version.</source>
        <translation>Der Header der gewählten Bibliothek nennt diese Version.</translation>
    </message>
    <message>
        <source>The chosen toolkit has this version.</source>
        <translation>Das gewählte Toolkit hat diese Version.</translation>
    </message>
    <message>
        <source>The parts chosen above are in these folders.</source>
        <translation>Die oben gewählten Teile liegen in diesen Ordnern.</translation>
    </message>
    <message>
        <source>It is the oldest that can build for your GPUs.</source>
        <translation>Es ist das älteste, das für Ihre GPUs bauen kann.</translation>
    </message>
    <message>
        <source>The newer CUDA needs a newer cuDNN, and this is the newest.</source>
        <translation>Das neuere CUDA braucht ein neueres cuDNN, und dies ist das neueste.</translation>
    </message>
    <message>
        <source>With the chosen compiler and this source, only nvcc can compile the GPU code.</source>
        <translation>Mit dem gewählten Compiler und diesem Quellcode kann nur nvcc den GPU-Code übersetzen.</translation>
    </message>
    <message>
        <source>These match the GPUs in this machine.</source>
        <translation>Diese passen zu den GPUs in diesem Rechner.</translation>
    </message>
    <message>
        <source>%1 was tested with %2.</source>
        <translation>%1 wurde mit %2 getestet.</translation>
    </message>
    <message>
        <source>%1 accepts any Python.</source>
        <translation>%1 nimmt jedes Python an.</translation>
    </message>
    <message>
        <source>%1 supports Python %2.</source>
        <translation>%1 unterstützt Python %2.</translation>
    </message>
    <message>
        <source>This one belongs to the environment in which you started tfwizard.</source>
        <translation>Dieses gehört zu der Umgebung, in der Sie tfwizard gestartet haben.</translation>
    </message>
    <message>
        <source>This one already has every package that the build needs.</source>
        <translation>Dieses hat schon alle Pakete, die der Build braucht.</translation>
    </message>
    <message>
        <source>This one has the headers that the build needs.</source>
        <translation>Dieses hat die Header, die der Build braucht.</translation>
    </message>
    <message>
        <source>%1 compiled a C++ test program, and nothing is known against it for this source.</source>
        <translation>%1 hat ein C++-Testprogramm übersetzt, und für diesen Quellcode ist nichts gegen ihn bekannt.</translation>
    </message>
    <message>
        <source>Bazelisk runs Bazel %1, which this source asks for.</source>
        <translation>Bazelisk startet Bazel %1, das dieser Quellcode verlangt.</translation>
    </message>
    <message>
        <source>%1 asks for exactly this version.</source>
        <translation>%1 verlangt genau diese Version.</translation>
    </message>
    <message>
        <source>%1 accepts Bazel %2.</source>
        <translation>%1 nimmt Bazel %2 an.</translation>
    </message>
    <message>
        <source>%1 asks for no particular version, so this one needs no download.</source>
        <translation>%1 verlangt keine bestimmte Version, und dieses muss nicht heruntergeladen werden.</translation>
    </message>
    <message>
        <source>This source asks for no particular CUDA, and the nvcc of %1 works.</source>
        <translation>Dieser Quellcode verlangt kein bestimmtes CUDA, und das nvcc von %1 funktioniert.</translation>
    </message>
    <message>
        <source>It is installed in the chosen CUDA toolkit.</source>
        <translation>Es ist im gewählten CUDA-Toolkit installiert.</translation>
    </message>
    <message>
        <source>It is the newest on this machine.</source>
        <translation>Es ist das neueste auf diesem Rechner.</translation>
    </message>
    <message>
        <source>It is the newest complete ROCm on this machine.</source>
        <translation>Es ist das neueste vollständige ROCm auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The chosen Python reports this folder.</source>
        <translation>Das gewählte Python nennt diesen Ordner.</translation>
    </message>
    <message>
        <source>Python 2 is no longer maintained, and is used only if you choose it yourself.</source>
        <translation>Python 2 wird nicht mehr gepflegt und nur verwendet, wenn Sie es selbst wählen.</translation>
    </message>
    <message>
        <source>Get ready can download %1, or you can choose one that you have.</source>
        <translation>„Vorbereiten“ kann %1 herunterladen, oder Sie wählen ein vorhandenes.</translation>
    </message>
    <message>
        <source>%1 understands only capabilities up to 9.0, without a letter after them.</source>
        <translation>%1 versteht nur Capabilities bis 9.0, ohne Buchstaben dahinter.</translation>
    </message>
    <message>
        <source>Not connected to %1. The build goes on there.</source>
        <translation>Keine Verbindung zu %1. Der Build läuft dort weiter.</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 (the default)</source>
        <translation>%1 (Vorgabe)</translation>
    </message>
    <message>
        <source>As recommended</source>
        <translation>Wie empfohlen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>This profile is somebody else&apos;s. Edit it first, to see and trust what it brings.</source>
        <translation>Dieses Profil stammt von jemand anderem. Bearbeiten Sie es zuerst, um zu sehen, was es mitbringt, und ihm zu vertrauen.</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>Keine gewählt</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Clang</source>
        <translation>Bazels eigener Clang</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The result may not run on older CPUs.</source>
        <translation>Auf älteren CPUs läuft das Ergebnis vielleicht nicht.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>None. The result computes on the CPU.</source>
        <translation>Keine. Das Ergebnis rechnet auf der CPU.</translation>
    </message>
    <message>
        <source>NVIDIA, with %1. Compute capabilities: %2</source>
        <translation>NVIDIA, mit %1. Compute Capabilities: %2</translation>
    </message>
    <message>
        <source>AMD, with %1. Chips: %2</source>
        <translation>AMD, mit %1. Chips: %2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Python wheel</source>
        <translation>Python-Wheel</translation>
    </message>
    <message>
        <source>C library</source>
        <translation>C-Bibliothek</translation>
    </message>
    <message>
        <source>C++ library</source>
        <translation>C++-Bibliothek</translation>
    </message>
    <message>
        <source>Lite C library</source>
        <translation>Lite-C-Bibliothek</translation>
    </message>
    <message>
        <source>Lite C++ library</source>
        <translation>Lite-C++-Bibliothek</translation>
    </message>
    <message>
        <source>Lite benchmark</source>
        <translation>Lite-Benchmark</translation>
    </message>
    <message>
        <source>Own targets</source>
        <translation>Eigene Ziele</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Nur CPU</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Keine</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s), %1</source>
        <translation>
            <numerusform>%n Job, %1</numerusform>
            <numerusform>%n Jobs, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, unter %2</translation>
    </message>
    <message>
        <source>Saved in</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Get ready cannot mend these errors, so they are left to you:</source>
        <translation>Diese Fehler kann „Vorbereiten“ nicht beheben, sie bleiben Ihnen überlassen:</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>--from-env describes this machine, so it cannot go with a host.</source>
        <translation>--from-env beschreibt diesen Rechner und passt daher nicht zu einem Host.</translation>
    </message>
    <message>
        <source>Work on one of `tfwizard-cli host list`. Paths are then its own, except --output.</source>
        <translation>Auf einem Host aus `tfwizard-cli host list` arbeiten. Pfade sind dann seine eigenen, außer --output.</translation>
    </message>
    <message>
        <source>Connected to %1 again.</source>
        <translation>Wieder mit %1 verbunden.</translation>
    </message>
    <message>
        <source>Give either --ssh DESTINATION or --container IMAGE.</source>
        <translation>Geben Sie entweder --ssh DESTINATION oder --container IMAGE an.</translation>
    </message>
    <message>
        <source>A host is not added without your consent.</source>
        <translation>Ohne Ihre Zustimmung wird kein Host hinzugefügt.</translation>
    </message>
    <message>
        <source>No host has been added.</source>
        <translation>Es wurde kein Host hinzugefügt.</translation>
    </message>
    <message>
        <source>A machine that your ssh reaches.</source>
        <translation>Ein Rechner, den Ihr ssh erreicht.</translation>
    </message>
    <message>
        <source>An image for Podman or Docker.</source>
        <translation>Ein Image für Podman oder Docker.</translation>
    </message>
    <message>
        <source>Agree to the copy or the download without being asked.</source>
        <translation>Dem Kopieren oder Herunterladen ohne Rückfrage zustimmen.</translation>
    </message>
    <message>
        <source>Add, list, test or remove the servers and containers that can build.</source>
        <translation>Die Server und Container, die bauen können, hinzufügen, auflisten, testen oder entfernen.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Find the run on this SSH host, whoever has started it.</source>
        <translation>Den Lauf auf diesem SSH-Host suchen, gleich wer ihn gestartet hat.</translation>
    </message>
    <message>
        <source>Packing tfwizard with its libraries</source>
        <translation>tfwizard wird mit seinen Bibliotheken gepackt</translation>
    </message>
    <message>
        <source>The host runs &quot;%1&quot;, and only Linux can be a host.</source>
        <translation>Auf dem Host läuft „%1“, und nur Linux kann ein Host sein.</translation>
    </message>
    <message>
        <source>The host runs %1, and this tfwizard is for %2.</source>
        <translation>Der Host ist %1, und dieses tfwizard ist für %2.</translation>
    </message>
    <message>
        <source>Run scripts/package on such a machine, and put its %1 into %2.</source>
        <translation>Führen Sie scripts/package auf einem solchen Rechner aus, und legen Sie dessen %1 in %2.</translation>
    </message>
    <message>
        <source>Copying the log from %1: %2 of %3</source>
        <translation>Das Log wird von %1 kopiert: %2 von %3</translation>
    </message>
    <message>
        <source>The archive from the host is damaged.</source>
        <translation>Das Archiv vom Host ist beschädigt.</translation>
    </message>
    <message>
        <source>Copying the result from %1: %2 of %3</source>
        <translation>Das Ergebnis wird von %1 kopiert: %2 von %3</translation>
    </message>
    <message>
        <source>Disconnected, and trying again. The build goes on there.</source>
        <translation>Die Verbindung ist getrennt und wird erneut versucht. Der Build läuft dort weiter.</translation>
    </message>
    <message>
        <source>The run could not be copied from %1. %2</source>
        <translation>Der Lauf ließ sich nicht von %1 kopieren. %2</translation>
    </message>
    <message>
        <source>The host keeps what it has built. Resuming tries again.</source>
        <translation>Der Host behält, was er gebaut hat. Fortsetzen versucht es erneut.</translation>
    </message>
    <message>
        <source>Run %1 is not on an SSH host.</source>
        <translation>Lauf %1 ist nicht auf einem SSH-Host.</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>Verbindung zu %1 wird aufgebaut</translation>
    </message>
    <message>
        <source>Copying %1 to the host</source>
        <translation>%1 wird auf den Host kopiert</translation>
    </message>
    <message>
        <source>tfwizard could not be installed on %1: %2</source>
        <translation>tfwizard ließ sich auf %1 nicht installieren: %2</translation>
    </message>
    <message>
        <source>Starting %1, which is downloaded first if need be</source>
        <translation>%1 wird gestartet und bei Bedarf zuerst heruntergeladen</translation>
    </message>
    <message>
        <source>The image is for %1, and this machine runs %2.</source>
        <translation>Das Image ist für %1, und dieser Rechner ist %2.</translation>
    </message>
    <message>
        <source>The GPU cannot be passed through, so results are verified without it. %1</source>
        <translation>Die GPU lässt sich nicht durchreichen, daher werden Ergebnisse ohne sie geprüft. %1</translation>
    </message>
    <message>
        <source>tfwizard will be copied to ~/%1 on %2. It needs no root there, and starts no service.</source>
        <translation>tfwizard wird nach ~/%1 auf %2 kopiert. Es braucht dort kein root und startet keinen Dienst.</translation>
    </message>
    <message>
        <source>The image %1 will be downloaded, unless it is here already. Its programs can change the checkout, the output folder and your runs.</source>
        <translation>Das Image %1 wird heruntergeladen, falls es noch nicht hier ist. Seine Programme können den Checkout, den Ausgabeordner und Ihre Läufe ändern.</translation>
    </message>
    <message>
        <source>Neither Podman nor Docker is installed.</source>
        <translation>Weder Podman noch Docker ist installiert.</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>keine GPU</translation>
    </message>
    <message numerus="yes">
        <source>It has %n core(s), %1 of memory, glibc %2 and %3.</source>
        <translation>
            <numerusform>Er hat %n Kern, %1 Speicher, glibc %2 und %3.</numerusform>
            <numerusform>Er hat %n Kerne, %1 Speicher, glibc %2 und %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answers in %2 ms.</source>
        <translation>%1 antwortet in %2 ms.</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>%1 wird untersucht</translation>
    </message>
    <message>
        <source>%1 is forgotten. What tfwizard keeps there is in ~/.local/share/tfwizard and ~/.cache/tfwizard.</source>
        <translation>%1 ist aus der Liste entfernt. Was tfwizard dort ablegt, liegt in ~/.local/share/tfwizard und ~/.cache/tfwizard.</translation>
    </message>
    <message>
        <source>%1 is removed, with its tools and caches. The image stays.</source>
        <translation>%1 ist samt Werkzeugen und Caches entfernt. Das Image bleibt.</translation>
    </message>
    <message>
        <source>The host has tfwizard %1, and this is %2.</source>
        <translation>Der Host hat tfwizard %1, und dies ist %2.</translation>
    </message>
    <message>
        <source>The tfwizard on the host is not the same version as this one.</source>
        <translation>Das tfwizard auf dem Host hat nicht dieselbe Version wie dieses.</translation>
    </message>
    <message>
        <source>Add the host again, which installs this version there.</source>
        <translation>Fügen Sie den Host erneut hinzu; dabei wird diese Version dort installiert.</translation>
    </message>
    <message>
        <source>A host needs a name.</source>
        <translation>Ein Host braucht einen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a host. Use letters, digits, dots, dashes and underscores.</source>
        <translation>„%1“ kann keinen Host benennen. Verwenden Sie Buchstaben, Ziffern, Punkte, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an SSH destination such as user@server.</source>
        <translation>„%1“ ist kein SSH-Ziel wie user@server.</translation>
    </message>
    <message>
        <source>Ports, keys and jump hosts go into ~/.ssh/config.</source>
        <translation>Ports, Schlüssel und Sprunghosts gehören in ~/.ssh/config.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an image, such as ubuntu:22.04.</source>
        <translation>„%1“ ist kein Name eines Images wie ubuntu:22.04.</translation>
    </message>
    <message>
        <source>There is no host &quot;%1&quot;.</source>
        <translation>Es gibt keinen Host „%1“.</translation>
    </message>
    <message>
        <source>None has been added yet.</source>
        <translation>Bisher wurde keiner hinzugefügt.</translation>
    </message>
    <message>
        <source>The hosts are: %1.</source>
        <translation>Die Hosts sind: %1.</translation>
    </message>
    <message>
        <source>The host has sent &quot;%1&quot;, which does not belong among a run&apos;s results.</source>
        <translation>Der Host hat „%1“ geschickt, das nicht zu den Ergebnissen eines Laufs gehört.</translation>
    </message>
    <message>
        <source>The copy of the result does not have the checksum that it has on the host.</source>
        <translation>Die Kopie des Ergebnisses hat nicht dieselbe Prüfsumme wie auf dem Host.</translation>
    </message>
    <message>
        <source>%1 has no room for the result.</source>
        <translation>In %1 ist kein Platz für das Ergebnis.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 ließ sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Earlier lines are still being copied from the host.</source>
        <translation>Frühere Zeilen werden noch vom Host kopiert.</translation>
    </message>
    <message>
        <source>A run cannot move to another host.</source>
        <translation>Ein Lauf kann nicht auf einen anderen Host umziehen.</translation>
    </message>
    <message>
        <source>Start a new build there.</source>
        <translation>Starten Sie dort einen neuen Build.</translation>
    </message>
    <message>
        <source>%1 is a container, whose runs are on this machine already.</source>
        <translation>%1 ist ein Container, dessen Läufe schon auf diesem Rechner liegen.</translation>
    </message>
    <message>
        <source>tfwizard %1 is not installed on %2.</source>
        <translation>tfwizard %1 ist auf %2 nicht installiert.</translation>
    </message>
    <message>
        <source>The container of %1 does not run: %2</source>
        <translation>Der Container von %1 läuft nicht: %2</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>Make `ssh %1` work in a terminal without a question, with a key or an agent.</source>
        <translation>Sorgen Sie dafür, dass `ssh %1` im Terminal ohne Rückfrage funktioniert, mit einem Schlüssel oder Agenten.</translation>
    </message>
    <message>
        <source>Its path on the host:</source>
        <translation>Sein Pfad auf dem Host:</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>Built on</source>
        <translation>Gebaut auf</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>It is an executor: have it run an action.</source>
        <translation>Es ist ein Executor: eine Aktion ausführen lassen.</translation>
    </message>
    <message>
        <source>The Bazel with which to try a gRPC service.</source>
        <translation>Das Bazel, mit dem ein gRPC-Dienst erprobt wird.</translation>
    </message>
    <message>
        <source>This build needs %1, which a Dockerfile cannot install.</source>
        <translation>Dieser Build braucht %1, was ein Dockerfile nicht installieren kann.</translation>
    </message>
    <message>
        <source>%1 accepts a connection. Trying more than that needs a Bazel.</source>
        <translation>%1 nimmt eine Verbindung an. Um mehr zu erproben, braucht es ein Bazel.</translation>
    </message>
    <message>
        <source>Trying %1 with Bazel</source>
        <translation>%1 wird mit Bazel erprobt</translation>
    </message>
    <message>
        <source>%1 did not give back what the action wrote.</source>
        <translation>%1 hat nicht zurückgegeben, was die Aktion geschrieben hat.</translation>
    </message>
    <message>
        <source>This server and Bazel %1 share no version of the remote API. Bazel 7 and older need a server that still offers 2.0.</source>
        <translation>Dieser Server und Bazel %1 haben keine gemeinsame Version der Remote-API. Bazel bis 7 braucht einen Server, der noch 2.0 anbietet.</translation>
    </message>
    <message>
        <source>Check the address. A login belongs in ~/.netrc, and headers in ~/.bazelrc.</source>
        <translation>Prüfen Sie die Adresse. Eine Anmeldung gehört in ~/.netrc, Header in ~/.bazelrc.</translation>
    </message>
    <message>
        <source>Bazel did not send the action to %1.</source>
        <translation>Bazel hat die Aktion nicht an %1 geschickt.</translation>
    </message>
    <message>
        <source>Look for a strategy in ~/.bazelrc that keeps it here.</source>
        <translation>Suchen Sie in ~/.bazelrc nach einer Strategie, die sie hier behält.</translation>
    </message>
    <message>
        <source>%1 ran an action and gave its output back.</source>
        <translation>%1 hat eine Aktion ausgeführt und ihre Ausgabe zurückgegeben.</translation>
    </message>
    <message>
        <source>%1 stored an action&apos;s result and gave it back.</source>
        <translation>%1 hat das Ergebnis einer Aktion gespeichert und zurückgegeben.</translation>
    </message>
    <message>
        <source>No public image is known with a %1 that suits %2.</source>
        <translation>Es ist kein öffentliches Image mit einem %1 bekannt, das zu %2 passt.</translation>
    </message>
    <message>
        <source>Choose another version, or export a script and run it where that one is installed.</source>
        <translation>Wählen Sie eine andere Version, oder exportieren Sie ein Skript und führen Sie es dort aus, wo diese installiert ist.</translation>
    </message>
    <message>
        <source>conda-forge has no compiler that suits %1.</source>
        <translation>conda-forge hat keinen Compiler, der zu %1 passt.</translation>
    </message>
    <message>
        <source>Actions under way: %1 on this machine, %2 at the remote executor or waiting.</source>
        <translation>Laufende Aktionen: %1 auf diesem Rechner, %2 beim entfernten Executor oder wartend.</translation>
    </message>
    <message>
        <source>Actions: %1 ran on this machine, %2 on the remote executor, and %3 came from a cache.</source>
        <translation>Aktionen: %1 liefen auf diesem Rechner, %2 auf dem entfernten Executor, und %3 kamen aus einem Cache.</translation>
    </message>
    <message>
        <source>Waiting for the remote executor</source>
        <translation>Wartet auf den entfernten Executor</translation>
    </message>
    <message>
        <source>%1. No compiler is chosen.</source>
        <translation>%1. Es ist kein Compiler gewählt.</translation>
    </message>
    <message>
        <source>%1. The compiler is %2.</source>
        <translation>%1. Der Compiler ist %2.</translation>
    </message>
    <message>
        <source>It uses all that this CPU can do, which is fastest here. Older CPUs will not run the result.</source>
        <translation>Es nutzt alles, was diese CPU kann, und ist hier am schnellsten. Ältere CPUs führen das Ergebnis nicht aus.</translation>
    </message>
    <message>
        <source>This CPU has these, and the compiler knows them.</source>
        <translation>Diese CPU hat sie, und der Compiler kennt sie.</translation>
    </message>
    <message>
        <source>It is the newest in the chosen SDK.</source>
        <translation>Es ist das neueste im gewählten SDK.</translation>
    </message>
    <message>
        <source>This container or cgroup allows no more than that.</source>
        <translation>Dieser Container oder diese cgroup erlaubt nicht mehr.</translation>
    </message>
    <message>
        <source>One job for each core keeps the machine busy. Fewer run whenever memory is short.</source>
        <translation>Ein Job pro Kern lastet den Rechner aus. Bei knappem Speicher laufen weniger.</translation>
    </message>
    <message>
        <source>It is the same from the desktop and from any terminal, so changing between them recompiles nothing.</source>
        <translation>Er ist vom Desktop und aus jedem Terminal derselbe, sodass ein Wechsel nichts neu übersetzt.</translation>
    </message>
    <message>
        <source>TensorFlow %1 was tested with %2.</source>
        <translation>TensorFlow %1 wurde mit %2 getestet.</translation>
    </message>
    <message>
        <source>A program was compiled against the files in %1 and the system&apos;s %2, and computed the right result.</source>
        <translation>Ein Programm wurde gegen die Dateien in %1 und gegen %2 aus dem System übersetzt und hat richtig gerechnet.</translation>
    </message>
    <message>
        <source>Working on %1, slowed down by other programs</source>
        <translation>In Arbeit: %1, gebremst von anderen Programmen</translation>
    </message>
    <message>
        <source>GCC tidies its memory less often.</source>
        <translation>GCC räumt seinen Speicher seltener auf.</translation>
    </message>
    <message>
        <source>Nothing was saved, because the targets left no output files.</source>
        <translation>Es wurde nichts gespeichert, weil die Ziele keine Ausgabedateien hinterlassen haben.</translation>
    </message>
</context>
<context>
    <name>tfw::AcceleratorPage</name>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Should the result compute on a GPU?</source>
        <translation>Soll das Ergebnis auf einer GPU rechnen?</translation>
    </message>
</context>
<context>
    <name>tfw::ActionTabs</name>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>No action is running.</source>
        <translation>Es läuft keine Aktion.</translation>
    </message>
    <message>
        <source>No action has ended yet.</source>
        <translation>Noch keine Aktion beendet.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Langsamste</translation>
    </message>
    <message>
        <source>Actions and problems</source>
        <translation>Aktionen und Probleme</translation>
    </message>
    <message>
        <source>held</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Double-click it for its log.</source>
        <translation>Ein Doppelklick zeigt sein Protokoll.</translation>
    </message>
    <message>
        <source>Most memory</source>
        <translation>Speicherhunger</translation>
    </message>
</context>
<context>
    <name>tfw::AddHostDialog</name>
    <message>
        <source>A &amp;server, by SSH:</source>
        <translation>Ein &amp;Server, über SSH:</translation>
    </message>
    <message>
        <source>Add a host</source>
        <translation>Host hinzufügen</translation>
    </message>
    <message>
        <source>A &amp;container, from the image:</source>
        <translation>Ein &amp;Container, aus dem Image:</translation>
    </message>
    <message>
        <source>SSH destination</source>
        <translation>SSH-Ziel</translation>
    </message>
    <message>
        <source>user@server, or a name from ~/.ssh/config</source>
        <translation>user@server oder ein Name aus ~/.ssh/config</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>This image suits %1. Any other will do, once Get ready has added its tools.</source>
        <translation>Dieses Image passt zu %1. Jedes andere geht auch, sobald „Vorbereiten“ die Werkzeuge ergänzt hat.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Any image will do, once Get ready has added its tools.</source>
        <translation>Jedes Image geht, sobald „Vorbereiten“ die Werkzeuge ergänzt hat.</translation>
    </message>
</context>
<context>
    <name>tfw::BazelSession</name>
    <message>
        <source>Evicted %1, which held %2, to make room. Bazel will retry it.</source>
        <translation>%1 wurde bei %2 verdrängt, um Platz zu schaffen. Bazel wiederholt die Aktion.</translation>
    </message>
    <message>
        <source>Memory ran out, and single actions cannot be evicted. Resuming with fewer jobs.</source>
        <translation>Der Speicher ging aus, und einzelne Aktionen lassen sich nicht verdrängen. Es geht mit weniger Jobs weiter.</translation>
    </message>
    <message>
        <source>Restarting Bazel with room for %1 jobs.</source>
        <translation>Bazel wird für bis zu %1 Jobs neu gestartet.</translation>
    </message>
    <message>
        <source>This Bazel does not know %1. Going on without it.</source>
        <translation>Dieses Bazel kennt %1 nicht. Es geht ohne weiter.</translation>
    </message>
    <message>
        <source>Bazel did not retry an evicted action. Resuming without eviction.</source>
        <translation>Bazel hat eine verdrängte Aktion nicht wiederholt. Es geht ohne Verdrängung weiter.</translation>
    </message>
    <message>
        <source>A compiler or Bazel&apos;s server was killed, most likely for lack of memory. Resuming with fewer jobs.</source>
        <translation>Ein Compiler oder Bazels Server wurde zwangsweise beendet, vermutlich aus Speichermangel. Es geht mit weniger Jobs weiter.</translation>
    </message>
    <message>
        <source>Bazel&apos;s server was killed again and again, most likely for lack of memory.</source>
        <translation>Bazels Server wurde immer wieder zwangsweise beendet, vermutlich aus Speichermangel.</translation>
    </message>
    <message>
        <source>%1 was killed again and again, most likely for lack of memory: it needs more than %2.</source>
        <translation>%1 wurde immer wieder zwangsweise beendet, vermutlich aus Speichermangel: Die Aktion braucht mehr als %2.</translation>
    </message>
    <message>
        <source>Close other programs or add memory, then resume.</source>
        <translation>Schließen Sie andere Programme oder erweitern Sie den Speicher und setzen Sie den Build dann fort.</translation>
    </message>
    <message>
        <source>Bazel itself needs more than %1 of Java heap.</source>
        <translation>Bazel selbst braucht mehr als %1 Java-Heap.</translation>
    </message>
    <message>
        <source>Raise the memory limit, then resume.</source>
        <translation>Erhöhen Sie das Speicherlimit und setzen Sie den Build dann fort.</translation>
    </message>
    <message>
        <source>Bazel ran out of Java heap. Resuming with %1.</source>
        <translation>Bazel ging der Java-Heap aus. Es geht mit %1 weiter.</translation>
    </message>
    <message>
        <source>A download failed. Trying again in %1.</source>
        <translation>Ein Download ist fehlgeschlagen. Neuer Versuch in %1.</translation>
    </message>
    <message>
        <source>Another Bazel command is running in %1.</source>
        <translation>In %1 läuft ein anderer Bazel-Befehl.</translation>
    </message>
    <message>
        <source>Let it finish or interrupt it, then resume.</source>
        <translation>Warten Sie sein Ende ab oder unterbrechen Sie ihn und setzen Sie den Build dann fort.</translation>
    </message>
</context>
<context>
    <name>tfw::BazelTools</name>
    <message>
        <source>Do&amp;wnload the right Bazel…</source>
        <translation>Passendes Bazel h&amp;olen…</translation>
    </message>
    <message>
        <source>C&amp;lean…</source>
        <translation>Be&amp;reinigen…</translation>
    </message>
    <message>
        <source>The next build compiles everything again.</source>
        <translation>Der nächste Build kompiliert alles neu.</translation>
    </message>
    <message>
        <source>E&amp;xpunge…</source>
        <translation>E&amp;xpunge…</translation>
    </message>
    <message>
        <source>The next build unpacks its dependencies and compiles everything again.</source>
        <translation>Der nächste Build entpackt seine Abhängigkeiten und kompiliert alles neu.</translation>
    </message>
    <message>
        <source>Disk c&amp;ache…</source>
        <translation>Disk-&amp;Cache…</translation>
    </message>
    <message>
        <source>The disk cache is emptied, for other checkouts too.</source>
        <translation>Der Disk-Cache wird geleert, auch für andere Checkouts.</translation>
    </message>
    <message>
        <source>&amp;Test remote</source>
        <translation>Remote &amp;testen</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>Plattenplatz freigeben</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung läuft</translation>
    </message>
    <message>
        <source>This frees %1.</source>
        <translation>Das gibt %1 frei.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Test läuft</translation>
    </message>
    <message>
        <source>Toolcha&amp;ins…</source>
        <translation>Toolcha&amp;ins…</translation>
    </message>
</context>
<context>
    <name>tfw::BuildWizard</name>
    <message>
        <source>New build</source>
        <translation>Neuer Build</translation>
    </message>
    <message>
        <source>&amp;Save profile…</source>
        <translation>Profil &amp;speichern…</translation>
    </message>
    <message>
        <source>Configure &amp;only</source>
        <translation>Nur &amp;konfigurieren</translation>
    </message>
    <message>
        <source>Do&amp;wnload only</source>
        <translation>Nur Down&amp;load</translation>
    </message>
    <message>
        <source>Download everything now, and build later without a network</source>
        <translation>Jetzt alles herunterladen und später ohne Netzwerk bauen</translation>
    </message>
    <message>
        <source>B&amp;uild</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>&amp;Detect again</source>
        <translation>&amp;Neu erkennen</translation>
    </message>
    <message>
        <source>Look at the machine and the source anew, after you have installed something</source>
        <translation>Rechner und Quelle neu untersuchen, nachdem Sie etwas installiert haben</translation>
    </message>
    <message>
        <source>Starting the build…</source>
        <translation>Build wird gestartet…</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>Rechner wird untersucht…</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Name (an existing profile of that name is backed up):</source>
        <translation>Name (ein gleichnamiges Profil wird gesichert):</translation>
    </message>
    <message>
        <source>The profile was not saved</source>
        <translation>Das Profil wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>Ein Profil braucht einen Namen.</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Nothing was configured</source>
        <translation>Es wurde nichts konfiguriert</translation>
    </message>
    <message>
        <source>The build did not start</source>
        <translation>Der Build ist nicht gestartet</translation>
    </message>
    <message>
        <source>Already building</source>
        <translation>Build läuft bereits</translation>
    </message>
    <message>
        <source>&amp;Show that build</source>
        <translation>Diesen Build &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Test…</source>
        <translation>&amp;Testen…</translation>
    </message>
    <message>
        <source>Add to the &amp;queue…</source>
        <translation>&amp;In die Warteschlange…</translation>
    </message>
    <message>
        <source>A build is already running in this checkout. This one can wait in the queue, and start when that has ended.</source>
        <translation>In diesem Quelltext läuft schon ein Build. Dieser kann in der Warteschlange warten und beginnen, wenn jener zu Ende ist.</translation>
    </message>
    <message>
        <source>Add to the &amp;queue</source>
        <translation>&amp;In die Warteschlange</translation>
    </message>
    <message>
        <source>Nothing was queued</source>
        <translation>Nichts wurde eingereiht</translation>
    </message>
    <message>
        <source>Write the rc file into the checkout, so that you can run Bazel yourself</source>
        <translation>Die rc-Datei in den Checkout schreiben, damit Sie Bazel selbst starten können</translation>
    </message>
    <message>
        <source>The build starts as soon as the checks have passed…</source>
        <translation>Der Build startet, sobald die Prüfungen bestanden sind…</translation>
    </message>
    <message>
        <source>Saved as the profile “%1”. Home lists it.</source>
        <translation>Als Profil „%1“ gespeichert. Es steht auf der Startseite.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Looking at %1…</source>
        <translation>%1 wird untersucht …</translation>
    </message>
</context>
<context>
    <name>tfw::CapabilitiesPage</name>
    <message>
        <source>Compute capabilities</source>
        <translation>Compute Capabilities</translation>
    </message>
    <message>
        <source>Greyed out (%1): %2</source>
        <translation>Ausgegraut (%1), Grund jeweils: %2</translation>
    </message>
    <message>
        <source>Which GPUs must the result run on? Each extra one adds build time.</source>
        <translation>Auf welchen GPUs muss das Ergebnis laufen? Jede weitere verlängert den Build.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>That is now ticked.</source>
        <translation>Das ist jetzt angehakt.</translation>
    </message>
</context>
<context>
    <name>tfw::CardLookup</name>
    <message>
        <source>Type a card&apos;s name, then press Enter to add it</source>
        <translation>Namen einer Karte eingeben und mit der Eingabetaste hinzufügen</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>No card of that name is known.</source>
        <translation>Keine Karte dieses Namens bekannt.</translation>
    </message>
    <message>
        <source>Cards of that name</source>
        <translation>Karten dieses Namens</translation>
    </message>
</context>
<context>
    <name>tfw::CloneDialog</name>
    <message>
        <source>Clone a source</source>
        <translation>Quelle klonen</translation>
    </message>
    <message>
        <source>Choose one, or type any git address</source>
        <translation>Auswählen oder beliebige Git-Adresse eingeben</translation>
    </message>
    <message>
        <source>C&amp;lone</source>
        <translation>&amp;Klonen</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>&amp;Release:</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>&amp;Nach:</translation>
    </message>
    <message>
        <source>Only this release is fetched. No password is stored; for a private one, use its SSH address.</source>
        <translation>Nur dieses Release wird abgerufen. Es wird kein Passwort gespeichert; verwenden Sie für private Repositorys die SSH-Adresse.</translation>
    </message>
    <message>
        <source>Asking for its releases…</source>
        <translation>Releases werden abgefragt…</translation>
    </message>
    <message>
        <source>Cloning %1</source>
        <translation>%1 wird geklont</translation>
    </message>
</context>
<context>
    <name>tfw::CommandRow</name>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
</context>
<context>
    <name>tfw::EnvironmentTools</name>
    <message>
        <source>&amp;Install what is missing…</source>
        <translation>Fehlendes &amp;installieren…</translation>
    </message>
    <message>
        <source>&amp;Make an environment…</source>
        <translation>Um&amp;gebung anlegen…</translation>
    </message>
    <message>
        <source>Python environment</source>
        <translation>Python-Umgebung</translation>
    </message>
</context>
<context>
    <name>tfw::FeaturesPage</name>
    <message>
        <source>Features</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>What goes into the build? These are the questions that this source asks.</source>
        <translation>Was kommt in den Build? Diese Fragen stellt die Quelle.</translation>
    </message>
    <message>
        <source>This source has no such feature.</source>
        <translation>Diese Quelle hat keine solche Funktion.</translation>
    </message>
    <message>
        <source>Search, also by the variables of ./configure</source>
        <translation>Suchen, auch nach Variablen von ./configure</translation>
    </message>
</context>
<context>
    <name>tfw::FindingList</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Go to “%1”</source>
        <translation>Zu „%1“</translation>
    </message>
</context>
<context>
    <name>tfw::FormPage</name>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Everything on this page is as recommended.</source>
        <translation>Auf dieser Seite ist alles wie empfohlen.</translation>
    </message>
</context>
<context>
    <name>tfw::HomeWindow</name>
    <message>
        <source>Build TensorFlow from source</source>
        <translation>TensorFlow aus dem Quellcode bauen</translation>
    </message>
    <message>
        <source>&amp;New build</source>
        <translation>&amp;Neuer Build</translation>
    </message>
    <message>
        <source>Try a &amp;practice build</source>
        <translation>Übungs-&amp;Build starten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Build</source>
        <translation>&amp;Neuer Build</translation>
    </message>
    <message>
        <source>&amp;Open a Profile, Log or Wheel…</source>
        <translation>Profil, Log oder Wheel ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Import a Profile or rc File…</source>
        <translation>Profil oder rc-Datei &amp;importieren…</translation>
    </message>
    <message>
        <source>Diagnose a &amp;Pasted Log</source>
        <translation>&amp;Log aus Zwischenablage analysieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>It changes when tfwizard is next started.</source>
        <translation>Sie ändert sich beim nächsten Start von tfwizard.</translation>
    </message>
    <message>
        <source>&amp;About tfwizard</source>
        <translation>Über &amp;tfwizard</translation>
    </message>
    <message>
        <source>About tfwizard</source>
        <translation>Über tfwizard</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source. The German and Chinese texts are model-translated.</source>
        <translation>Baut TensorFlow aus dem Quellcode. Die deutschen und chinesischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>There is no readable file %1.</source>
        <translation>Es gibt keine lesbare Datei %1.</translation>
    </message>
    <message>
        <source>The profile does not open</source>
        <translation>Das Profil lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Pasted log</source>
        <translation>Eingefügtes Log</translation>
    </message>
    <message>
        <source>Copy the log&apos;s text first.</source>
        <translation>Kopieren Sie zuerst den Text des Logs.</translation>
    </message>
    <message>
        <source>There is no room for a temporary file.</source>
        <translation>Für eine temporäre Datei ist kein Platz.</translation>
    </message>
    <message>
        <source>&amp;Editor…</source>
        <translation>&amp;Editor…</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>The command that opens an error&apos;s source file, such as: code --goto {file}:{line}
Leave it empty to use an installed editor.</source>
        <translation>Der Befehl, der die Quelldatei eines Fehlers öffnet, etwa: code --goto {file}:{line}
Lassen Sie ihn leer, um einen installierten Editor zu verwenden.</translation>
    </message>
    <message>
        <source>tfwizard looks at this machine, recommends every setting, installs what is missing, and keeps the build within your memory.</source>
        <translation>tfwizard untersucht diesen Rechner, empfiehlt jede Einstellung, installiert Fehlendes und hält den Build in den Grenzen Ihres Speichers.</translation>
    </message>
    <message>
        <source>History and profiles</source>
        <translation>Verlauf und Profile</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>P&amp;rofiles</source>
        <translation>P&amp;rofile</translation>
    </message>
    <message>
        <source>Build TensorFlow, AMD&apos;s fork or Addons, one step at a time.</source>
        <translation>TensorFlow, AMDs Fork oder Addons Schritt für Schritt bauen.</translation>
    </message>
    <message>
        <source>Build a small project right away. It is not TensorFlow, and takes about a minute.</source>
        <translation>Sofort ein kleines Projekt bauen. Es ist nicht TensorFlow und dauert etwa eine Minute.</translation>
    </message>
    <message>
        <source>Read the &amp;manual</source>
        <translation>Handbuch &amp;lesen</translation>
    </message>
    <message>
        <source>It walks through a first build. F1 opens it from any screen.</source>
        <translation>Es führt durch einen ersten Build. F1 öffnet es von überall.</translation>
    </message>
</context>
<context>
    <name>tfw::HostChooser</name>
    <message>
        <source>Build &amp;on:</source>
        <translation>Bauen &amp;auf:</translation>
    </message>
    <message>
        <source>Add a &amp;host…</source>
        <translation>H&amp;ost hinzufügen…</translation>
    </message>
    <message>
        <source>Try a&amp;gain</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>Ent&amp;fernen…</translation>
    </message>
    <message>
        <source>The list of hosts does not open</source>
        <translation>Die Liste der Hosts lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>A server that you reach with SSH, or a container, can build instead.</source>
        <translation>Stattdessen kann ein Server, den Sie mit SSH erreichen, oder ein Container bauen.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird aufgebaut…</translation>
    </message>
    <message>
        <source>All paths are those of %1, except the output folder.</source>
        <translation>Alle Pfade sind die von %1, außer dem Ausgabeordner.</translation>
    </message>
    <message>
        <source>The checkout is a folder of this machine, and the tools are the image&apos;s.</source>
        <translation>Der Checkout ist ein Ordner dieses Rechners, und die Werkzeuge sind die des Images.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>It leaves the list. Nothing on that machine is changed.</source>
        <translation>Er verschwindet aus der Liste. Auf jenem Rechner wird nichts geändert.</translation>
    </message>
    <message>
        <source>It leaves the list, and its tools and caches are deleted. The image stays.</source>
        <translation>Er verschwindet aus der Liste, und seine Werkzeuge und Caches werden gelöscht. Das Image bleibt.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>tfw::LogPane</name>
    <message>
        <source>Search the log</source>
        <translation>Log durchsuchen</translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>Angezeigte Zeilen</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Without progress and noise</source>
        <translation>Ohne Fortschritt und Rauschen</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Match &amp;Case</source>
        <translation>&amp;Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>&amp;Regular Expression</source>
        <translation>&amp;Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>&amp;Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>Zeilen &amp;umbrechen</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umbruch</translation>
    </message>
    <message>
        <source>Follow the &amp;End</source>
        <translation>Dem &amp;Ende folgen</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Vergr&amp;ößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Verk&amp;leinern</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>Log s&amp;peichern…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>No errors or warnings.</source>
        <translation>Keine Fehler oder Warnungen.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Not a pattern: %1</source>
        <translation>Ungültiges Muster: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Log</source>
        <translation>Log speichern</translation>
    </message>
    <message>
        <source>Saving the log</source>
        <translation>Log wird gespeichert</translation>
    </message>
    <message>
        <source>%1 is not on this machine.</source>
        <translation>%1 liegt nicht auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The file does not open</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>This is only the end of the log. The rest is still being copied from the host.</source>
        <translation>Dies ist nur das Ende des Logs. Der Rest wird noch vom Host kopiert.</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>Erste Meldung</translation>
    </message>
</context>
<context>
    <name>tfw::LogView</name>
    <message>
        <source>Build log</source>
        <translation>Build-Log</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Open Source File</source>
        <translation>Quelldatei ö&amp;ffnen</translation>
    </message>
    <message>
        <source>The log will appear here.</source>
        <translation>Hier erscheint das Log.</translation>
    </message>
    <message>
        <source>No line passes the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>tfw::LogWindow</name>
    <message>
        <source>Show the &amp;line</source>
        <translation>&amp;Zeile zeigen</translation>
    </message>
    <message>
        <source>Cop&amp;y report</source>
        <translation>&amp;Bericht kopieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>L&amp;og</translation>
    </message>
    <message>
        <source>Looking for a cause…</source>
        <translation>Ursache wird gesucht…</translation>
    </message>
    <message>
        <source>Pasted log</source>
        <translation>Eingefügtes Log</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Search the &amp;tracker</source>
        <translation>Im &amp;Tracker suchen</translation>
    </message>
</context>
<context>
    <name>tfw::ManualView</name>
    <message>
        <source>The page</source>
        <translation>Die Seite</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>%1 is a file of tfwizard&apos;s source, and no page of the manual.</source>
        <translation>%1 ist eine Datei aus dem Quellcode von tfwizard und keine Seite des Handbuchs.</translation>
    </message>
</context>
<context>
    <name>tfw::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
    <message>
        <source>tfwizard manual</source>
        <translation>tfwizard-Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>The manual is written in English.</source>
        <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>tfw::MonitorWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Show in fol&amp;der</source>
        <translation>Im Ord&amp;ner zeigen</translation>
    </message>
    <message>
        <source>What was compiled is kept, and Resume carries on from there</source>
        <translation>Bereits Kompiliertes bleibt erhalten, und „Fortsetzen“ macht dort weiter</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>L&amp;og</translation>
    </message>
    <message>
        <source>Timeli&amp;ne</source>
        <translation>Zei&amp;tleiste</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Raise the &amp;limit to %1</source>
        <translation>&amp;Limit auf %1 erhöhen</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
</context>
<context>
    <name>tfw::OptimizationPage</name>
    <message>
        <source>Optimization</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>Which CPU is the code tuned for, and by which compiler?</source>
        <translation>Für welche CPU wird der Code optimiert, und mit welchem Compiler?</translation>
    </message>
    <message>
        <source>Flags: %1</source>
        <translation>Flags: %1</translation>
    </message>
    <message>
        <source>The result needs a CPU with %1.</source>
        <translation>Das Ergebnis braucht eine CPU mit %1.</translation>
    </message>
    <message>
        <source>The result needs no CPU extension.</source>
        <translation>Das Ergebnis braucht keine CPU-Erweiterung.</translation>
    </message>
</context>
<context>
    <name>tfw::OptionField</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Back to the recommendation</source>
        <translation>Zurück zur Empfehlung</translation>
    </message>
    <message>
        <source>Why this: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
</context>
<context>
    <name>tfw::OutcomePanel</name>
    <message>
        <source>Show the &amp;line</source>
        <translation>&amp;Zeile zeigen</translation>
    </message>
    <message>
        <source>Cop&amp;y report</source>
        <translation>&amp;Bericht kopieren</translation>
    </message>
    <message>
        <source>&amp;Install into…</source>
        <translation>&amp;Installieren in…</translation>
    </message>
    <message>
        <source>&amp;Compare speed…</source>
        <translation>Leistung &amp;vergleichen…</translation>
    </message>
    <message>
        <source>For a bug tracker, without home folders, names or secrets</source>
        <translation>Für einen Bugtracker, ohne Home-Ordner, Namen und Geheimnisse</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>What was compiled is kept. Resume carries on from there.</source>
        <translation>Bereits Kompiliertes bleibt erhalten. „Fortsetzen“ macht dort weiter.</translation>
    </message>
    <message>
        <source>Apply and resume: %1</source>
        <translation>Anwenden und fortsetzen: %1</translation>
    </message>
    <message>
        <source>Search the &amp;tracker</source>
        <translation>Im &amp;Tracker suchen</translation>
    </message>
    <message>
        <source>T&amp;est…</source>
        <translation>T&amp;esten…</translation>
    </message>
    <message>
        <source>Run the failed tests &amp;again</source>
        <translation>Gescheiterte Tests &amp;wiederholen</translation>
    </message>
    <message>
        <source>Save the &amp;JUnit report…</source>
        <translation>&amp;JUnit-Bericht speichern…</translation>
    </message>
    <message>
        <source>The profile does not open</source>
        <translation>Das Profil lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The tests did not start</source>
        <translation>Die Tests sind nicht gestartet</translation>
    </message>
    <message>
        <source>Save the JUnit report</source>
        <translation>JUnit-Bericht speichern</translation>
    </message>
    <message>
        <source>Other remedies</source>
        <translation>Andere Abhilfen</translation>
    </message>
    <message>
        <source>Open this build&apos;s choices in the wizard. What was compiled is kept wherever the change allows.</source>
        <translation>Die Einstellungen dieses Builds im Assistenten öffnen. Übersetztes bleibt erhalten, soweit die Änderung es zulässt.</translation>
    </message>
    <message>
        <source>Change “%1”…</source>
        <translation>„%1“ ändern…</translation>
    </message>
    <message>
        <source>Change the settings…</source>
        <translation>Einstellungen ändern…</translation>
    </message>
</context>
<context>
    <name>tfw::PageList</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Not chosen yet</source>
        <translation>Noch nicht gewählt</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to mend</source>
        <translation>Nichts zu beheben</translation>
    </message>
</context>
<context>
    <name>tfw::PatchTools</name>
    <message>
        <source>&amp;Add a patch…</source>
        <translation>Patch &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add a patch</source>
        <translation>Patch hinzufügen</translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff);;All files (*)</source>
        <translation>Patches (*.patch *.diff);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Write the &amp;toolchain patch…</source>
        <translation>&amp;Toolchain-Patch schreiben…</translation>
    </message>
    <message>
        <source>S&amp;how patches</source>
        <translation>Patches zei&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Undo patches</source>
        <translation>Patches zurückneh&amp;men</translation>
    </message>
    <message>
        <source>A patch&apos;s path cannot hold a comma.</source>
        <translation>Der Pfad eines Patches darf kein Komma enthalten.</translation>
    </message>
    <message>
        <source>Undoing the patches</source>
        <translation>Patches werden zurückgenommen</translation>
    </message>
    <message>
        <source>They stay in the profile, and the next build applies them again.</source>
        <translation>Sie bleiben im Profil, und der nächste Build wendet sie wieder an.</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
</context>
<context>
    <name>tfw::ProductPage</name>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>What do you want to make?</source>
        <translation>Was möchten Sie erzeugen?</translation>
    </message>
</context>
<context>
    <name>tfw::ProfileEditor</name>
    <message>
        <source>Show only what differs from the &amp;defaults</source>
        <translation>Nur &amp;Abweichungen von den Vorgaben zeigen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Build…</source>
        <translation>Ba&amp;uen…</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>The file was changed outside this window. Saving keeps that version as a backup.</source>
        <translation>Die Datei wurde außerhalb dieses Fensters geändert. Beim Speichern bleibt jene Version als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>&amp;Compare with the Last Build</source>
        <translation>Mit dem letzten Build &amp;vergleichen</translation>
    </message>
    <message>
        <source>Last build</source>
        <translation>Letzter Build</translation>
    </message>
    <message>
        <source>This profile</source>
        <translation>Dieses Profil</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Its checkout has built nothing yet.</source>
        <translation>In seinem Checkout wurde noch nichts gebaut.</translation>
    </message>
    <message>
        <source>Move to Another &amp;Release…</source>
        <translation>Auf anderes &amp;Release übertragen…</translation>
    </message>
    <message>
        <source>Fit to This &amp;Machine…</source>
        <translation>An diesen Rechner &amp;anpassen…</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>The profile was not saved</source>
        <translation>Das Profil wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>The profile has changes that are not saved.</source>
        <translation>Das Profil enthält ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
</context>
<context>
    <name>tfw::ProfileModel</name>
    <message>
        <source>The host is contacted once you have reviewed this profile.</source>
        <translation>Der Host wird erst kontaktiert, wenn Sie dieses Profil geprüft haben.</translation>
    </message>
</context>
<context>
    <name>tfw::ProfileText</name>
    <message>
        <source>The profile as text</source>
        <translation>Das Profil als Text</translation>
    </message>
    <message>
        <source>Type a part of a name after the quotation mark, and the editor completes it.</source>
        <translation>Tippen Sie nach dem Anführungszeichen einen Teil eines Namens, und der Editor ergänzt ihn.</translation>
    </message>
</context>
<context>
    <name>tfw::ProfilesPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>No profile matches.</source>
        <translation>Kein Profil passt.</translation>
    </message>
    <message>
        <source>Search profiles</source>
        <translation>Profile durchsuchen</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The profile does not open</source>
        <translation>Das Profil lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Es wurde nichts geändert</translation>
    </message>
    <message>
        <source>Import a profile or an rc file</source>
        <translation>Profil oder rc-Datei importieren</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>In die Warteschlange</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>A profile is a saved set of choices. Select one to build, edit or export it.</source>
        <translation>Ein Profil ist ein gespeicherter Satz von Einstellungen. Wählen Sie eines zum Bauen, Bearbeiten oder Exportieren.</translation>
    </message>
    <message>
        <source>Open in the wizard</source>
        <translation>Im Assistenten öffnen</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>Beide vergleichen</translation>
    </message>
</context>
<context>
    <name>tfw::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 elapsed</source>
        <translation>%1 vergangen</translation>
    </message>
</context>
<context>
    <name>tfw::PythonPage</name>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>pip</source>
        <translation>pip</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Looking for interpreters…</source>
        <translation>Interpreter werden gesucht…</translation>
    </message>
    <message>
        <source>Interpreters found, best first</source>
        <translation>Gefundene Interpreter, die besten zuerst</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>none needed</source>
        <translation>keine nötig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Lacks %1.</source>
        <translation>Es fehlt: %1.</translation>
    </message>
    <message>
        <source>Which Python does the build use?</source>
        <translation>Welches Python verwendet der Build?</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>ungetestet</translation>
    </message>
</context>
<context>
    <name>tfw::QueuePanel</name>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Resume the queue</source>
        <translation>Warteschlange fortsetzen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>It has stopped, perhaps because the machine was restarted.</source>
        <translation>Sie steht still, vielleicht wegen eines Neustarts des Rechners.</translation>
    </message>
    <message>
        <source>These run one after another, even if you close the windows.</source>
        <translation>Diese laufen nacheinander, auch wenn Sie die Fenster schließen.</translation>
    </message>
</context>
<context>
    <name>tfw::RecentCheckouts</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Used before</source>
        <translation>Zuletzt verwendet</translation>
    </message>
</context>
<context>
    <name>tfw::ResourcesPage</name>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>How much of this machine may the build use?</source>
        <translation>Wie viel von diesem Rechner darf der Build nutzen?</translation>
    </message>
</context>
<context>
    <name>tfw::ReviewBanner</name>
    <message>
        <source>What the profile brings</source>
        <translation>Was das Profil mitbringt</translation>
    </message>
    <message>
        <source>I trust these</source>
        <translation>Ich vertraue dem</translation>
    </message>
    <message>
        <source>Show patches</source>
        <translation>Patches zeigen</translation>
    </message>
    <message>
        <source>This profile brings programs, patches or flags. None has been run.</source>
        <translation>Dieses Profil bringt Programme, Patches oder Flags mit. Nichts davon wurde ausgeführt.</translation>
    </message>
</context>
<context>
    <name>tfw::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Build in spite of these &amp;errors</source>
        <translation>Trotz dieser &amp;Fehler bauen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No source is chosen.</source>
        <translation>Es ist keine Quelle gewählt.</translation>
    </message>
    <message>
        <source>Nothing has been checked yet.</source>
        <translation>Es wurde noch nichts geprüft.</translation>
    </message>
    <message>
        <source>Still checking…</source>
        <translation>Prüfung läuft noch…</translation>
    </message>
    <message>
        <source>This build would fail.</source>
        <translation>Dieser Build würde fehlschlagen.</translation>
    </message>
    <message>
        <source>Ready to build: %1</source>
        <translation>Bereit zum Bauen: %1</translation>
    </message>
    <message>
        <source>&amp;Get ready…</source>
        <translation>Vorberei&amp;ten…</translation>
    </message>
    <message>
        <source>The build writes this file into the checkout, and Bazel reads your choices from it.</source>
        <translation>Der Build schreibt diese Datei in den Checkout, und Bazel liest Ihre Einstellungen daraus.</translation>
    </message>
    <message>
        <source>The build runs exactly these, one after another.</source>
        <translation>Der Build führt genau diese nacheinander aus.</translation>
    </message>
    <message>
        <source>Is this the build that you want?</source>
        <translation>Ist das der Build, den Sie wollen?</translation>
    </message>
    <message>
        <source>Show the rc &amp;file</source>
        <translation>rc-Date&amp;i zeigen</translation>
    </message>
    <message>
        <source>Show the co&amp;mmands</source>
        <translation>Be&amp;fehle zeigen</translation>
    </message>
    <message>
        <source>See what is missing, and have all of it installed</source>
        <translation>Sehen, was fehlt, und alles davon installieren lassen</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Aufwand</translation>
    </message>
</context>
<context>
    <name>tfw::RunCard</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Open the monitor</source>
        <translation>Monitor öffnen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
</context>
<context>
    <name>tfw::RunList</name>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Getrennt</translation>
    </message>
</context>
<context>
    <name>tfw::RunsPanel</name>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Build again</source>
        <translation>Erneut bauen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Their logs take %1.</source>
        <translation>Die Logs belegen %1.</translation>
    </message>
    <message>
        <source>The profile does not open</source>
        <translation>Das Profil lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete the log and figures of %Ln build(s)? What they have saved stays.</source>
        <translation>
            <numerusform>Protokoll und Zahlen von %Ln Build löschen? Was er gespeichert hat, bleibt.</numerusform>
            <numerusform>Protokoll und Zahlen von %Ln Builds löschen? Was sie gespeichert haben, bleibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>It used up to %1 of memory, and its log takes %2.</source>
        <translation>Er brauchte bis zu %1 Speicher, und sein Log belegt %2.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Select a build to open it or to build it again, or two to compare them.</source>
        <translation>Wählen Sie einen Build, um ihn zu öffnen oder zu wiederholen, oder zwei zum Vergleichen.</translation>
    </message>
    <message>
        <source>Build with changes…</source>
        <translation>Mit Änderungen bauen…</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>Beide vergleichen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>These are the figures of the two builds, and the settings in which they differ.</source>
        <translation>Dies sind die Zahlen der beiden Builds und die Einstellungen, in denen sie sich unterscheiden.</translation>
    </message>
</context>
<context>
    <name>tfw::Sheet</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>tfw::SourcePage</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>A &amp;checkout of TensorFlow, AMD&apos;s fork or Addons</source>
        <translation>Ein &amp;Checkout von TensorFlow, AMDs Fork oder Addons</translation>
    </message>
    <message>
        <source>The &amp;practice project: not TensorFlow, but built the same way in about a minute</source>
        <translation>Das Übungspro&amp;jekt: nicht TensorFlow, aber genauso gebaut, in etwa einer Minute</translation>
    </message>
    <message>
        <source>Git: %1.</source>
        <translation>Git: %1.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Which source is it built from?</source>
        <translation>Aus welchem Quelltext wird gebaut?</translation>
    </message>
    <message>
        <source>A checkout is a folder with the source code. If you have none yet, Clone downloads one.</source>
        <translation>Ein Checkout ist ein Ordner mit dem Quellcode. Wenn Sie noch keinen haben, lädt „Klonen“ einen herunter.</translation>
    </message>
</context>
<context>
    <name>tfw::SourceTools</name>
    <message>
        <source>C&amp;lone…</source>
        <translation>Kl&amp;onen…</translation>
    </message>
    <message>
        <source>Switch &amp;release…</source>
        <translation>&amp;Release wechseln…</translation>
    </message>
    <message>
        <source>&amp;Fetch</source>
        <translation>Abru&amp;fen</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>Abruf läuft</translation>
    </message>
    <message>
        <source>&amp;Import its ./configure answers</source>
        <translation>./configure-Antworten &amp;importieren</translation>
    </message>
    <message>
        <source>Switch release</source>
        <translation>Release wechseln</translation>
    </message>
    <message>
        <source>These files have changes, which a switch could lose. Commit or stash them, or undo the patches, and detect again.</source>
        <translation>Diese Dateien enthalten Änderungen, die beim Wechsel verloren gehen könnten. Sichern Sie sie per Commit oder Stash oder nehmen Sie die Patches zurück, und wählen Sie dann „Neu erkennen“.</translation>
    </message>
    <message>
        <source>Asking for its releases…</source>
        <translation>Releases werden abgefragt…</translation>
    </message>
    <message>
        <source>The tag or branch to check out:</source>
        <translation>Tag oder Branch zum Auschecken:</translation>
    </message>
    <message>
        <source>&amp;Switch</source>
        <translation>&amp;Wechseln</translation>
    </message>
    <message>
        <source>Switching to %1</source>
        <translation>Wechsel zu %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Es wurde nichts importiert</translation>
    </message>
</context>
<context>
    <name>tfw::SummaryCard</name>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>tfw::Supervisor</name>
    <message>
        <source>Could not open a socket in %1.</source>
        <translation>In %1 konnte kein Socket geöffnet werden.</translation>
    </message>
    <message>
        <source>Point XDG_DATA_HOME at a local disk.</source>
        <translation>Lassen Sie XDG_DATA_HOME auf eine lokale Platte zeigen.</translation>
    </message>
    <message>
        <source>Resuming from Bazel&apos;s cache.</source>
        <translation>Fortsetzung aus Bazels Cache.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Dauer: %1.</translation>
    </message>
    <message>
        <source>Paused. The build keeps its memory.</source>
        <translation>Pausiert. Der Build behält seinen Speicher.</translation>
    </message>
    <message>
        <source>Paused: the disk of %1 is nearly full. The build goes on when %2 is free.</source>
        <translation>Pausiert: Die Platte von %1 ist fast voll. Der Build läuft weiter, sobald %2 frei sind.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Fortgesetzt.</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 wird gebaut</translation>
    </message>
    <message>
        <source>The build has ended.</source>
        <translation>Der Build ist beendet.</translation>
    </message>
    <message numerus="yes">
        <source>Throttle: %1 of memory, %n job(s), %2.</source>
        <translation>
            <numerusform>Drosselung: %1 Speicher, %n Job, %2.</numerusform>
            <numerusform>Drosselung: %1 Speicher, %n Jobs, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume the build before restarting it.</source>
        <translation>Setzen Sie den Build fort, bevor Sie ihn neu starten.</translation>
    </message>
    <message>
        <source>Paused: nothing can be written to %1, whose disk may be full. The build goes on when there is room.</source>
        <translation>Angehalten: In %1 kann nichts geschrieben werden, der Datenträger ist vielleicht voll. Der Build geht weiter, sobald Platz ist.</translation>
    </message>
    <message>
        <source>Paused: your memory limit is too low. %1 The build goes on when you raise it, for example to %2.</source>
        <translation>Angehalten: Ihr Speicherlimit ist zu niedrig. %1 Der Build geht weiter, wenn Sie es erhöhen, etwa auf %2.</translation>
    </message>
</context>
<context>
    <name>tfw::TaskDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>What the tools print will appear here.</source>
        <translation>Hier erscheint die Ausgabe der Werkzeuge.</translation>
    </message>
</context>
<context>
    <name>tfw::TextEditor</name>
    <message>
        <source>Known values</source>
        <translation>Bekannte Werte</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Auswählen…</translation>
    </message>
</context>
<context>
    <name>tfw::ThrottleBar</name>
    <message>
        <source>Restart for more jobs</source>
        <translation>Neustart für mehr Jobs</translation>
    </message>
    <message>
        <source> °C</source>
        <translation> °C</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;Memory limit:</source>
        <translation>Speicher&amp;limit:</translation>
    </message>
    <message>
        <source>&amp;Jobs:</source>
        <translation>&amp;Jobs:</translation>
    </message>
    <message>
        <source>P&amp;ace:</source>
        <translation>T&amp;empo:</translation>
    </message>
    <message>
        <source>&amp;Temperature ceiling:</source>
        <translation>Temperatur&amp;grenze:</translation>
    </message>
    <message>
        <source>A limit of %1 is too low: Bazel and one compiler need at least %2. The limit stays at %3.</source>
        <translation>Ein Limit von %1 ist zu niedrig: Bazel und ein Compiler brauchen mindestens %2. Das Limit bleibt bei %3.</translation>
    </message>
    <message>
        <source>Bazel was started with room for %1 jobs. Restarting it allows more, but what is being compiled now has to start over.</source>
        <translation>Bazel wurde mit Platz für %1 Jobs gestartet. Ein Neustart erlaubt mehr, aber was gerade übersetzt wird, beginnt von vorn.</translation>
    </message>
</context>
<context>
    <name>tfw::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move, and click to see that moment in the log.</source>
        <translation>Scrollen zoomt, Ziehen verschiebt, und ein Klick zeigt den Zeitpunkt im Log.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Vergr&amp;ößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Verk&amp;leinern</translation>
    </message>
    <message>
        <source>&amp;Whole Run</source>
        <translation>&amp;Ganzer Lauf</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Früher</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>Als &amp;PNG exportieren…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>At %1: %2 of memory, %3 running, %4 held</source>
        <translation>Bei %1: %2 Speicher, %3 aktiv, %4 angehalten</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weitere</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory, CPU and actions will be charted here.</source>
        <translation>Hier erscheint der Verlauf von Speicher, CPU und Aktionen.</translation>
    </message>
    <message>
        <source>Show This &amp;Moment in the Log</source>
        <translation>Diesen &amp;Moment im Log zeigen</translation>
    </message>
    <message>
        <source>Other programs use %1, and %2 is in swap</source>
        <translation>Andere Programme belegen %1, und %2 sind ausgelagert</translation>
    </message>
</context>
<context>
    <name>tfw::TimelinePainter</name>
    <message>
        <source>Limit, %1</source>
        <translation>Limit, %1</translation>
    </message>
    <message>
        <source>Busy cores</source>
        <translation>Aktive Kerne</translation>
    </message>
    <message>
        <source>Running actions</source>
        <translation>Laufende Aktionen</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Other programs use %1</source>
        <translation>Andere Programme belegen %1</translation>
    </message>
    <message>
        <source>Build, up to %1</source>
        <translation>Build, bis zu %1</translation>
    </message>
</context>
</TS>
