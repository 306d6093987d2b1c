<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Builds TensorFlow from source. tfwizard-cli does the same without a window.</source>
        <translation>从源码构建 TensorFlow。tfwizard-cli 功能相同，但没有窗口。</translation>
    </message>
    <message>
        <source>A checkout, profile, log or wheel to open.</source>
        <translation>要打开的源码目录、配置方案、日志或 wheel。</translation>
    </message>
</context>
<context>
    <name>tables</name>
    <message>
        <source>Checkout</source>
        <translation>源码目录</translation>
    </message>
    <message>
        <source>The folder that holds the source.</source>
        <translation>存放源码的文件夹。</translation>
    </message>
    <message>
        <source>Practice project</source>
        <translation>练习项目</translation>
    </message>
    <message>
        <source>Build the small built-in project instead of a checkout.</source>
        <translation>构建内置的小项目，而不是源码目录。</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Unified diffs, applied all or none before the build.</source>
        <translation>unified diff 格式，在构建前应用：要么全部应用，要么都不应用。</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>What an unset option means.</source>
        <translation>未设置的选项如何取值。</translation>
    </message>
    <message>
        <source>The best choice for this machine</source>
        <translation>最适合本机的选择</translation>
    </message>
    <message>
        <source>What ./configure would answer</source>
        <translation>./configure 的默认回答</translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation>解释器</translation>
    </message>
    <message>
        <source>Library path</source>
        <translation>库路径</translation>
    </message>
    <message>
        <source>Where that Python keeps its packages.</source>
        <translation>该 Python 存放软件包的位置。</translation>
    </message>
    <message>
        <source>PYTHONPATH</source>
        <translation>PYTHONPATH</translation>
    </message>
    <message>
        <source>Further package folders, separated by colons.</source>
        <translation>其他软件包文件夹，以冒号分隔。</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行设备</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>NVIDIA GPU (CUDA)</source>
        <translation>NVIDIA GPU (CUDA)</translation>
    </message>
    <message>
        <source>AMD GPU (ROCm)</source>
        <translation>AMD GPU (ROCm)</translation>
    </message>
    <message>
        <source>OpenCL (SYCL)</source>
        <translation>OpenCL (SYCL)</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>The folder above bin/nvcc.</source>
        <translation>bin/nvcc 的上级文件夹。</translation>
    </message>
    <message>
        <source>cuDNN</source>
        <translation>cuDNN</translation>
    </message>
    <message>
        <source>The folder above cuDNN&apos;s include and lib.</source>
        <translation>cuDNN 的 include 和 lib 的上级文件夹。</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>Optimize graphs for inference with NVIDIA&apos;s TensorRT.</source>
        <translation>用 NVIDIA 的 TensorRT 针对推理优化计算图。</translation>
    </message>
    <message>
        <source>TensorRT folder</source>
        <translation>TensorRT 文件夹</translation>
    </message>
    <message>
        <source>The folder above TensorRT&apos;s include and lib.</source>
        <translation>TensorRT 的 include 和 lib 的上级文件夹。</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>An installed NCCL. Without one, Bazel fetches and builds its own.</source>
        <translation>已安装的 NCCL。若不指定，Bazel 会自行获取并构建。</translation>
    </message>
    <message>
        <source>NCCL headers</source>
        <translation>NCCL 头文件</translation>
    </message>
    <message>
        <source>The folder of nccl.h, if it is elsewhere.</source>
        <translation>nccl.h 所在的文件夹（如果它在别处）。</translation>
    </message>
    <message>
        <source>CUDA version</source>
        <translation>CUDA 版本</translation>
    </message>
    <message>
        <source>The version that Bazel looks for.</source>
        <translation>Bazel 要查找的版本。</translation>
    </message>
    <message>
        <source>cuBLAS version</source>
        <translation>cuBLAS 版本</translation>
    </message>
    <message>
        <source>Needed only when several are installed.</source>
        <translation>仅在安装了多个版本时需要。</translation>
    </message>
    <message>
        <source>cuDNN version</source>
        <translation>cuDNN 版本</translation>
    </message>
    <message>
        <source>TensorRT version</source>
        <translation>TensorRT 版本</translation>
    </message>
    <message>
        <source>NCCL version</source>
        <translation>NCCL 版本</translation>
    </message>
    <message>
        <source>The version of the installed NCCL to use.</source>
        <translation>要使用的已安装 NCCL 的版本。</translation>
    </message>
    <message>
        <source>Search folders</source>
        <translation>搜索文件夹</translation>
    </message>
    <message>
        <source>Every folder that holds a part of CUDA, separated by commas.</source>
        <translation>所有包含 CUDA 组件的文件夹，以逗号分隔。</translation>
    </message>
    <message>
        <source>Ready-made CUDA repository</source>
        <translation>现成的 CUDA 仓库</translation>
    </message>
    <message>
        <source>For remote builds: skips the search for CUDA.</source>
        <translation>用于远程构建：跳过对 CUDA 的搜索。</translation>
    </message>
    <message>
        <source>Bazel downloads this toolkit. None need be installed.</source>
        <translation>Bazel 会下载此工具包，无需自行安装。</translation>
    </message>
    <message>
        <source>Bazel downloads this cuDNN.</source>
        <translation>Bazel 会下载此 cuDNN。</translation>
    </message>
    <message>
        <source>Local CUDA</source>
        <translation>本地 CUDA</translation>
    </message>
    <message>
        <source>Use this CUDA instead of a download. It must have include and lib, not lib64.</source>
        <translation>使用此 CUDA，不再下载。其中必须有 include 和 lib（不是 lib64）。</translation>
    </message>
    <message>
        <source>Local cuDNN</source>
        <translation>本地 cuDNN</translation>
    </message>
    <message>
        <source>Use this cuDNN instead of a download. It must have include and lib, not lib64.</source>
        <translation>使用此 cuDNN，不再下载。其中必须有 include 和 lib（不是 lib64）。</translation>
    </message>
    <message>
        <source>Local NCCL</source>
        <translation>本地 NCCL</translation>
    </message>
    <message>
        <source>Use this NCCL instead of a download. It must have include and lib, not lib64.</source>
        <translation>使用此 NCCL，不再下载。其中必须有 include 和 lib（不是 lib64）。</translation>
    </message>
    <message>
        <source>ROCm</source>
        <translation>ROCm</translation>
    </message>
    <message>
        <source>The folder above bin/hipcc.</source>
        <translation>bin/hipcc 的上级文件夹。</translation>
    </message>
    <message>
        <source>HIP platform</source>
        <translation>HIP 平台</translation>
    </message>
    <message>
        <source>Usually amd.</source>
        <translation>通常为 amd。</translation>
    </message>
    <message>
        <source>LD_LIBRARY_PATH</source>
        <translation>LD_LIBRARY_PATH</translation>
    </message>
    <message>
        <source>Where the build&apos;s own tools find the GPU libraries.</source>
        <translation>构建自身的工具查找 GPU 库的位置。</translation>
    </message>
    <message>
        <source>Host C++ compiler</source>
        <translation>主机 C++ 编译器</translation>
    </message>
    <message>
        <source>Compiles the C++ around the SYCL kernels.</source>
        <translation>编译 SYCL 内核之外的 C++ 代码。</translation>
    </message>
    <message>
        <source>Host C compiler</source>
        <translation>主机 C 编译器</translation>
    </message>
    <message>
        <source>Compiles the C around the SYCL kernels.</source>
        <translation>编译 SYCL 内核之外的 C 代码。</translation>
    </message>
    <message>
        <source>ComputeCpp</source>
        <translation>ComputeCpp</translation>
    </message>
    <message>
        <source>Use Codeplay&apos;s ComputeCpp rather than triSYCL.</source>
        <translation>使用 Codeplay 的 ComputeCpp，而不是 triSYCL。</translation>
    </message>
    <message>
        <source>ComputeCpp folder</source>
        <translation>ComputeCpp 文件夹</translation>
    </message>
    <message>
        <source>It holds lib/libComputeCpp.so.</source>
        <translation>其中包含 lib/libComputeCpp.so。</translation>
    </message>
    <message>
        <source>triSYCL headers</source>
        <translation>triSYCL 头文件</translation>
    </message>
    <message>
        <source>The include folder of triSYCL.</source>
        <translation>triSYCL 的 include 文件夹。</translation>
    </message>
    <message>
        <source>Use the Clang that Bazel downloads</source>
        <translation>使用 Bazel 下载的 Clang</translation>
    </message>
    <message>
        <source>Otherwise the compiler below is used.</source>
        <translation>否则使用下方的编译器。</translation>
    </message>
    <message>
        <source>Download a Clang</source>
        <translation>下载 Clang</translation>
    </message>
    <message>
        <source>Experimental; upstream&apos;s rules fetch Chromium&apos;s compiler.</source>
        <translation>实验性功能；上游规则会获取 Chromium 的编译器。</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Compiles the C++. With CUDA it is also nvcc&apos;s host compiler.</source>
        <translation>编译 C++ 代码。使用 CUDA 时，它也是 nvcc 的主机编译器。</translation>
    </message>
    <message>
        <source>The compiler is Clang</source>
        <translation>编译器为 Clang</translation>
    </message>
    <message>
        <source>Follows the chosen compiler; set it to have a Clang or a GCC chosen for you.</source>
        <translation>随所选编译器而定；手动设置后，会据此为你选择 Clang 或 GCC。</translation>
    </message>
    <message>
        <source>GPU code compiler</source>
        <translation>GPU 代码编译器</translation>
    </message>
    <message>
        <source>Which compiler turns the kernels into GPU code.</source>
        <translation>用哪个编译器把内核编译成 GPU 代码。</translation>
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
        <translation>计算能力</translation>
    </message>
    <message>
        <source>Machine code (sm_86) starts at once on that generation; PTX (compute_86) is compiled at start-up on any newer one.</source>
        <translation>机器码（sm_86）在该代 GPU 上可立即运行；PTX（compute_86）可在任何更新的 GPU 上于启动时编译。</translation>
    </message>
    <message>
        <source>GPU targets</source>
        <translation>GPU 目标</translation>
    </message>
    <message>
        <source>Optimize for</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>This CPU</source>
        <translation>本机 CPU</translation>
    </message>
    <message>
        <source>Any x86-64 CPU (v1)</source>
        <translation>任意 x86-64 CPU (v1)</translation>
    </message>
    <message>
        <source>x86-64-v2: SSE4.2, from 2009</source>
        <translation>x86-64-v2：SSE4.2，2009 年起</translation>
    </message>
    <message>
        <source>x86-64-v3: AVX2 and FMA, from 2013</source>
        <translation>x86-64-v3：AVX2 和 FMA，2013 年起</translation>
    </message>
    <message>
        <source>x86-64-v4: AVX-512</source>
        <translation>x86-64-v4：AVX-512</translation>
    </message>
    <message>
        <source>Any 64-bit ARM CPU</source>
        <translation>任意 64 位 ARM CPU</translation>
    </message>
    <message>
        <source>Another machine</source>
        <translation>另一台机器</translation>
    </message>
    <message>
        <source>Single instruction sets</source>
        <translation>逐个选择指令集</translation>
    </message>
    <message>
        <source>My own flags</source>
        <translation>自定义标志</translation>
    </message>
    <message>
        <source>That machine&apos;s CPU</source>
        <translation>该机器的 CPU</translation>
    </message>
    <message>
        <source>Paste its lscpu, /proc/cpuinfo or sysctl output, or TensorFlow&apos;s warning about unused instructions. Paste several to get what they share.</source>
        <translation>粘贴它的 lscpu、/proc/cpuinfo 或 sysctl 输出，或 TensorFlow 关于未使用指令的警告。粘贴多份则取其交集。</translation>
    </message>
    <message>
        <source>Instruction sets</source>
        <translation>指令集</translation>
    </message>
    <message>
        <source>Each set brings those that it builds on.</source>
        <translation>每个指令集都会连带启用它所依赖的指令集。</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Given to the compiler for every file.</source>
        <translation>编译每个文件时都会传给编译器。</translation>
    </message>
    <message>
        <source>Build type</source>
        <translation>构建类型</translation>
    </message>
    <message>
        <source>A debug build is several times larger and slower.</source>
        <translation>调试版的体积要大数倍，速度也慢数倍。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布版</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试版</translation>
    </message>
    <message>
        <source>What comes out of the build.</source>
        <translation>构建的产物。</translation>
    </message>
    <message>
        <source>Wheel name</source>
        <translation>wheel 名称</translation>
    </message>
    <message>
        <source>The name that pip shows. You still import the same module.</source>
        <translation>pip 显示的名称。导入的模块名不变。</translation>
    </message>
    <message>
        <source>XLA</source>
        <translation>XLA</translation>
    </message>
    <message>
        <source>The just-in-time compiler for graphs. It takes a good part of the build time.</source>
        <translation>计算图的即时编译器。它会占去相当一部分构建时间。</translation>
    </message>
    <message>
        <source>jemalloc</source>
        <translation>jemalloc</translation>
    </message>
    <message>
        <source>Use jemalloc as the memory allocator.</source>
        <translation>使用 jemalloc 作为内存分配器。</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>The gs:// file system.</source>
        <translation>gs:// 文件系统。</translation>
    </message>
    <message>
        <source>Hadoop</source>
        <translation>Hadoop</translation>
    </message>
    <message>
        <source>The hdfs:// file system.</source>
        <translation>hdfs:// 文件系统。</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>The s3:// file system.</source>
        <translation>s3:// 文件系统。</translation>
    </message>
    <message>
        <source>Kafka</source>
        <translation>Kafka</translation>
    </message>
    <message>
        <source>Datasets that read from Apache Kafka.</source>
        <translation>从 Apache Kafka 读取的数据集。</translation>
    </message>
    <message>
        <source>GDR</source>
        <translation>GDR</translation>
    </message>
    <message>
        <source>GPU Direct RDMA transport.</source>
        <translation>GPU Direct RDMA 传输。</translation>
    </message>
    <message>
        <source>VERBS</source>
        <translation>VERBS</translation>
    </message>
    <message>
        <source>InfiniBand verbs transport.</source>
        <translation>InfiniBand verbs 传输。</translation>
    </message>
    <message>
        <source>nGraph</source>
        <translation>nGraph</translation>
    </message>
    <message>
        <source>Intel&apos;s nGraph compiler.</source>
        <translation>Intel 的 nGraph 编译器。</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>Send tensors between machines through MPI.</source>
        <translation>通过 MPI 在机器之间传送张量。</translation>
    </message>
    <message>
        <source>MPI folder</source>
        <translation>MPI 文件夹</translation>
    </message>
    <message>
        <source>It holds include/mpi.h and lib/libmpi.so.</source>
        <translation>其中包含 include/mpi.h 和 lib/libmpi.so。</translation>
    </message>
    <message>
        <source>Configurations</source>
        <translation>预设配置</translation>
    </message>
    <message>
        <source>Ready-made groups of flags from this checkout&apos;s .bazelrc.</source>
        <translation>此源码目录的 .bazelrc 中现成的标志组。</translation>
    </message>
    <message>
        <source>Android</source>
        <translation>Android</translation>
    </message>
    <message>
        <source>Tell Bazel where the NDK and SDK are, for Android targets.</source>
        <translation>告诉 Bazel NDK 和 SDK 的位置，用于 Android 目标。</translation>
    </message>
    <message>
        <source>Android NDK</source>
        <translation>Android NDK</translation>
    </message>
    <message>
        <source>It holds source.properties.</source>
        <translation>其中包含 source.properties。</translation>
    </message>
    <message>
        <source>NDK API level</source>
        <translation>NDK API 级别</translation>
    </message>
    <message>
        <source>The oldest Android that the native code runs on.</source>
        <translation>原生代码可运行的最低 Android 版本。</translation>
    </message>
    <message>
        <source>Android SDK</source>
        <translation>Android SDK</translation>
    </message>
    <message>
        <source>It holds platforms and build-tools.</source>
        <translation>其中包含 platforms 和 build-tools。</translation>
    </message>
    <message>
        <source>SDK API level</source>
        <translation>SDK API 级别</translation>
    </message>
    <message>
        <source>One of the SDK&apos;s platforms.</source>
        <translation>SDK 中的某个平台。</translation>
    </message>
    <message>
        <source>Build tools</source>
        <translation>构建工具</translation>
    </message>
    <message>
        <source>One of the SDK&apos;s build-tools versions.</source>
        <translation>SDK 中的某个 build-tools 版本。</translation>
    </message>
    <message>
        <source>iOS</source>
        <translation>iOS</translation>
    </message>
    <message>
        <source>On a Mac, make the TensorFlow Lite targets for iOS available.</source>
        <translation>在 Mac 上启用面向 iOS 的 TensorFlow Lite 目标。</translation>
    </message>
    <message>
        <source>System libraries</source>
        <translation>系统库</translation>
    </message>
    <message>
        <source>Bundled libraries to take from the system instead, such as zlib or curl.</source>
        <translation>改用系统版本的自带库，如 zlib 或 curl。</translation>
    </message>
    <message>
        <source>Their prefix</source>
        <translation>系统库前缀</translation>
    </message>
    <message>
        <source>Where those system libraries are installed.</source>
        <translation>这些系统库的安装位置。</translation>
    </message>
    <message>
        <source>Their library folder</source>
        <translation>系统库的库文件夹</translation>
    </message>
    <message>
        <source>If it is not lib under the prefix.</source>
        <translation>如果不是前缀下的 lib，请填写。</translation>
    </message>
    <message>
        <source>Their header folder</source>
        <translation>系统库的头文件目录</translation>
    </message>
    <message>
        <source>If it is not include under the prefix.</source>
        <translation>如果不是前缀下的 include，请填写。</translation>
    </message>
    <message>
        <source>Protobuf&apos;s header folder</source>
        <translation>Protobuf 的头文件目录</translation>
    </message>
    <message>
        <source>For a system protobuf.</source>
        <translation>用于系统的 protobuf。</translation>
    </message>
    <message>
        <source>Bazel targets</source>
        <translation>Bazel 目标</translation>
    </message>
    <message>
        <source>Extra Bazel flags</source>
        <translation>额外的 Bazel 标志</translation>
    </message>
    <message>
        <source>Added after everything else, so they win.</source>
        <translation>添加在最后，因此优先生效。</translation>
    </message>
    <message>
        <source>Bazel</source>
        <translation>Bazel</translation>
    </message>
    <message>
        <source>Each release accepts only some versions.</source>
        <translation>每个发行版本只接受特定的 Bazel 版本。</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>The build, Bazel included, stays under this.</source>
        <translation>构建（包括 Bazel）的内存用量不会超过此值。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业数</translation>
    </message>
    <message>
        <source>At most this many compilers run at once.</source>
        <translation>最多同时运行这么多个编译器。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>How much of the machine the build leaves to you. You can change it while building.</source>
        <translation>构建给你留出多少机器资源。构建期间也可更改。</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>安静</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Output folder</source>
        <translation>输出文件夹</translation>
    </message>
    <message>
        <source>Where the result is saved.</source>
        <translation>产物的保存位置。</translation>
    </message>
    <message>
        <source>Temperature ceiling</source>
        <translation>温度上限</translation>
    </message>
    <message>
        <source>Run fewer jobs while the CPU is above this many degrees Celsius; 0 for none.</source>
        <translation>CPU 高于此温度（摄氏度）时减少作业数；0 表示不限。</translation>
    </message>
    <message>
        <source>Bazel&apos;s working folder</source>
        <translation>Bazel 工作文件夹</translation>
    </message>
    <message>
        <source>Bazel&apos;s intermediate files take tens of gigabytes. By default they go under ~/.cache/bazel.</source>
        <translation>Bazel 的中间文件会占用数十 GB，默认放在 ~/.cache/bazel 下。</translation>
    </message>
    <message>
        <source>Disk cache</source>
        <translation>磁盘缓存</translation>
    </message>
    <message>
        <source>Compiled files kept here serve other checkouts too.</source>
        <translation>保存在这里的编译结果也可供其他源码目录使用。</translation>
    </message>
    <message>
        <source>Download cache</source>
        <translation>下载缓存</translation>
    </message>
    <message>
        <source>Bazel keeps its downloads here. Fill it once, and later builds need no network.</source>
        <translation>Bazel 把下载的文件保存在这里。填充一次后，以后的构建就无需联网。</translation>
    </message>
    <message>
        <source>Folder of archives</source>
        <translation>压缩包文件夹</translation>
    </message>
    <message>
        <source>Archives that you downloaded yourself; Bazel looks here first.</source>
        <translation>你自行下载的压缩包；Bazel 会先在这里查找。</translation>
    </message>
    <message>
        <source>Remote cache</source>
        <translation>远程缓存</translation>
    </message>
    <message>
        <source>A team&apos;s cache, over HTTP or gRPC. A login belongs in ~/.netrc.</source>
        <translation>团队缓存，通过 HTTP 或 gRPC 访问。登录信息应放在 ~/.netrc 中。</translation>
    </message>
    <message>
        <source>Remote executor</source>
        <translation>远程执行器</translation>
    </message>
    <message>
        <source>A gRPC service that compiles for this machine.</source>
        <translation>替本机编译的 gRPC 服务。</translation>
    </message>
    <message>
        <source>Upload to the remote cache</source>
        <translation>上传到远程缓存</translation>
    </message>
    <message>
        <source>Otherwise this machine only reads from it.</source>
        <translation>否则本机只从中读取。</translation>
    </message>
    <message>
        <source>Disk reserve</source>
        <translation>磁盘预留空间</translation>
    </message>
    <message>
        <source>The build pauses when less than this is free.</source>
        <translation>可用空间低于此值时，构建会暂停。</translation>
    </message>
    <message>
        <source>Evict single actions</source>
        <translation>驱逐单个动作</translation>
    </message>
    <message>
        <source>When memory runs out, end one compiler for Bazel to retry. Otherwise the whole build restarts.</source>
        <translation>内存耗尽时结束一个编译器，由 Bazel 重试。否则整个构建会重启。</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>PATH</translation>
    </message>
    <message>
        <source>The build&apos;s search path. Changing it recompiles everything.</source>
        <translation>构建的搜索路径。更改后会全部重新编译。</translation>
    </message>
    <message>
        <source>Use oneDNN (MKL) kernels with OpenMP.</source>
        <translation>使用基于 OpenMP 的 oneDNN (MKL) 内核。</translation>
    </message>
    <message>
        <source>Use oneDNN kernels with TensorFlow&apos;s own threads.</source>
        <translation>使用基于 TensorFlow 自有线程的 oneDNN 内核。</translation>
    </message>
    <message>
        <source>Use oneDNN with the Arm Compute Library.</source>
        <translation>搭配 Arm Compute Library 使用 oneDNN。</translation>
    </message>
    <message>
        <source>Link almost everything into one library. Custom ops will not load.</source>
        <translation>把几乎所有内容链接成一个库。自定义算子将无法加载。</translation>
    </message>
    <message>
        <source>Put kernels into shared objects of their own (experimental).</source>
        <translation>把内核放入独立的共享库（实验性）。</translation>
    </message>
    <message>
        <source>Place threads and memory by NUMA node.</source>
        <translation>按 NUMA 节点分配线程和内存。</translation>
    </message>
    <message>
        <source>Support for Cloud TPUs.</source>
        <translation>支持 Cloud TPU。</translation>
    </message>
    <message>
        <source>Build the 1.x API instead of 2.x.</source>
        <translation>构建 1.x API，而不是 2.x。</translation>
    </message>
    <message>
        <source>Leave out the Amazon S3 file system.</source>
        <translation>不包含 Amazon S3 文件系统。</translation>
    </message>
    <message>
        <source>Leave out the Google Cloud file system.</source>
        <translation>不包含 Google Cloud 文件系统。</translation>
    </message>
    <message>
        <source>Leave out the Hadoop file system.</source>
        <translation>不包含 Hadoop 文件系统。</translation>
    </message>
    <message>
        <source>Leave out Apache Ignite.</source>
        <translation>不包含 Apache Ignite。</translation>
    </message>
    <message>
        <source>Leave out Apache Kafka.</source>
        <translation>不包含 Apache Kafka。</translation>
    </message>
    <message>
        <source>Leave out NCCL, which only multi-GPU training uses.</source>
        <translation>不包含 NCCL（只有多 GPU 训练才用到）。</translation>
    </message>
    <message>
        <source>Show every compiler warning in the log.</source>
        <translation>在日志中显示所有编译器警告。</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Java heap ran out.</source>
        <translation>Bazel 自身的 Java 堆已耗尽。</translation>
    </message>
    <message>
        <source>Raise the memory limit; for plain Bazel, pass --host_jvm_args=-Xmx4g before `build`.</source>
        <translation>请提高内存上限；直接使用 Bazel 时，在 `build` 之前传入 --host_jvm_args=-Xmx4g。</translation>
    </message>
    <message>
        <source>The machine ran out of memory, and a compiler or Bazel was killed.</source>
        <translation>机器内存耗尽，某个编译器或 Bazel 被终止。</translation>
    </message>
    <message>
        <source>Run fewer jobs, or close other programs.</source>
        <translation>请减少作业数，或关闭其他程序。</translation>
    </message>
    <message>
        <source>A disk is full: that of Bazel&apos;s working folder, or of the temporary files.</source>
        <translation>Bazel 工作文件夹或临时文件所在的磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space, or set bazel_root to a folder on a larger disk.</source>
        <translation>请释放一些空间，或把 bazel_root 设为更大磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>Bazel is missing, or is not a version that this source accepts.</source>
        <translation>缺少 Bazel，或其版本不被此源码接受。</translation>
    </message>
    <message>
        <source>Install the version in .bazelversion, or Bazelisk.</source>
        <translation>请安装 .bazelversion 中指定的版本，或安装 Bazelisk。</translation>
    </message>
    <message>
        <source>Another Bazel command holds this workspace.</source>
        <translation>另一个 Bazel 命令正占用此工作区。</translation>
    </message>
    <message>
        <source>Let it finish, or interrupt it.</source>
        <translation>请等它结束，或将其中断。</translation>
    </message>
    <message>
        <source>The command does not fit this release, or the source was never configured.</source>
        <translation>该命令不适用于此版本，或源码尚未配置。</translation>
    </message>
    <message>
        <source>Let tfwizard configure it and choose the target.</source>
        <translation>请让 tfwizard 来配置并选择目标。</translation>
    </message>
    <message>
        <source>A downloaded archive differs from the checksum that the source pins.</source>
        <translation>下载的压缩包与源码中固定的校验和不符。</translation>
    </message>
    <message>
        <source>Use a later patch release, or put an intact copy into a --distdir folder.</source>
        <translation>请使用更新的补丁版本，或把完好的副本放入 --distdir 文件夹。</translation>
    </message>
    <message>
        <source>Bazel&apos;s Java does not trust a certificate: a company proxy&apos;s, or an expired one.</source>
        <translation>Bazel 的 Java 不信任某个证书：它来自公司代理，或已过期。</translation>
    </message>
    <message>
        <source>Give Bazel a trust store with it: startup --host_jvm_args=-Djavax.net.ssl.trustStore=FILE in ~/.bazelrc.</source>
        <translation>请为 Bazel 提供包含该证书的信任库：在 ~/.bazelrc 中写入 startup --host_jvm_args=-Djavax.net.ssl.trustStore=FILE。</translation>
    </message>
    <message>
        <source>A download got no answer: no route, no name resolution, a proxy, or a time-out.</source>
        <translation>下载无响应：没有路由、域名无法解析、代理问题或超时。</translation>
    </message>
    <message>
        <source>The build needs a download, and downloads are switched off.</source>
        <translation>构建需要下载文件，但下载已被禁用。</translation>
    </message>
    <message>
        <source>Allow them, or supply the archive with --distdir.</source>
        <translation>请允许下载，或用 --distdir 提供该压缩包。</translation>
    </message>
    <message>
        <source>Every address of an archive answered with an HTTP error.</source>
        <translation>某个压缩包的所有地址都返回了 HTTP 错误。</translation>
    </message>
    <message>
        <source>Download it by hand into a --distdir folder, or use a later patch release.</source>
        <translation>请手动将其下载到 --distdir 文件夹，或使用更新的补丁版本。</translation>
    </message>
    <message>
        <source>A path holds a space or a character that the build&apos;s scripts mishandle.</source>
        <translation>路径中含有空格或构建脚本无法正确处理的字符。</translation>
    </message>
    <message>
        <source>Move or rename it.</source>
        <translation>请将其移动或重命名。</translation>
    </message>
    <message>
        <source>Bazel cannot tell which Xcode is in use.</source>
        <translation>Bazel 无法确定正在使用哪个 Xcode。</translation>
    </message>
    <message>
        <source>Select the full Xcode with xcode-select, then run `bazel clean --expunge`.</source>
        <translation>请用 xcode-select 选择完整版 Xcode，然后运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>nvcc refuses a host compiler this new.</source>
        <translation>nvcc 不接受这么新的主机编译器。</translation>
    </message>
    <message>
        <source>The compiler does not know a chosen compute capability.</source>
        <translation>编译器不识别所选的某个计算能力。</translation>
    </message>
    <message>
        <source>Leave that capability out, or use a newer CUDA or Clang.</source>
        <translation>请去掉该计算能力，或使用更新的 CUDA 或 Clang。</translation>
    </message>
    <message>
        <source>This release cannot use this version of CUDA.</source>
        <translation>此版本无法使用这一版 CUDA。</translation>
    </message>
    <message>
        <source>Use the CUDA that it was tested with.</source>
        <translation>请使用它测试过的 CUDA。</translation>
    </message>
    <message>
        <source>A part of CUDA, cuDNN or TensorRT is not where the build looks for it.</source>
        <translation>CUDA、cuDNN 或 TensorRT 的某个组件不在构建查找的位置。</translation>
    </message>
    <message>
        <source>Install it, or list its folder in cuda_paths.</source>
        <translation>请安装该组件，或把其文件夹列入 cuda_paths。</translation>
    </message>
    <message>
        <source>A part of ROCm is missing, or has moved in this ROCm version.</source>
        <translation>ROCm 的某个组件缺失，或在这一版 ROCm 中换了位置。</translation>
    </message>
    <message>
        <source>Install it, or use the branch made for this ROCm.</source>
        <translation>请安装该组件，或使用适配此 ROCm 的分支。</translation>
    </message>
    <message>
        <source>The card is not among those compiled into this TensorFlow.</source>
        <translation>此 TensorFlow 编译时未包含该显卡。</translation>
    </message>
    <message>
        <source>Use a release that lists it, or set HSA_OVERRIDE_GFX_VERSION to a close relative.</source>
        <translation>请使用支持它的版本，或把 HSA_OVERRIDE_GFX_VERSION 设为相近的型号。</translation>
    </message>
    <message>
        <source>A CUDA library cannot be loaded, so the GPU is skipped.</source>
        <translation>某个 CUDA 库无法加载，因此跳过了 GPU。</translation>
    </message>
    <message>
        <source>Put the folder of the version that was built against on LD_LIBRARY_PATH.</source>
        <translation>请把构建时所用版本的文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>The configuration is for Clang, and GCC is what runs.</source>
        <translation>配置针对的是 Clang，实际运行的却是 GCC。</translation>
    </message>
    <message>
        <source>Choose a Clang, or configure again for GCC.</source>
        <translation>请选择 Clang，或针对 GCC 重新配置。</translation>
    </message>
    <message>
        <source>The compiler or assembler does not know an instruction set that XNNPACK always builds.</source>
        <translation>编译器或汇编器不识别 XNNPACK 总会构建的某个指令集。</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_SET=false for that set to bazel_flags, or use a newer compiler and binutils.</source>
        <translation>请针对该指令集在 bazel_flags 中添加 --define=xnn_enable_SET=false，或使用更新的编译器和 binutils。</translation>
    </message>
    <message>
        <source>The compiler or linker is older than this release needs.</source>
        <translation>编译器或链接器太旧，不满足此版本的要求。</translation>
    </message>
    <message>
        <source>Choose a newer compiler, with its binutils.</source>
        <translation>请选择更新的编译器及配套的 binutils。</translation>
    </message>
    <message>
        <source>An optimization flag is not valid for this compiler or CPU.</source>
        <translation>某个优化标志对此编译器或 CPU 无效。</translation>
    </message>
    <message>
        <source>Give whole flags, such as -march=core2, or let tfwizard choose them.</source>
        <translation>请给出完整的标志（如 -march=core2），或让 tfwizard 来选择。</translation>
    </message>
    <message>
        <source>This Clang warns about a bundled library that treats warnings as errors.</source>
        <translation>此 Clang 对某个自带库发出警告，而该库把警告视为错误。</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error=NAME for that warning to bazel_flags.</source>
        <translation>请针对该警告在 bazel_flags 中添加 --copt=-Wno-error=NAME。</translation>
    </message>
    <message>
        <source>These sources are older than the compiler or C library, whose headers have changed.</source>
        <translation>这些源码比编译器或 C 库旧，而后者的头文件已有变化。</translation>
    </message>
    <message>
        <source>Choose a compiler of the release&apos;s era.</source>
        <translation>请选择与该版本同期的编译器。</translation>
    </message>
    <message>
        <source>The compiler crashed.</source>
        <translation>编译器崩溃了。</translation>
    </message>
    <message>
        <source>Resume once; if it happens again, choose another version of the compiler.</source>
        <translation>请先继续构建一次；若再次崩溃，请换用其他版本的编译器。</translation>
    </message>
    <message>
        <source>Python&apos;s development headers are not installed.</source>
        <translation>未安装 Python 开发头文件。</translation>
    </message>
    <message>
        <source>Install python3-dev, or its twin for your Python.</source>
        <translation>请安装 python3-dev，或与你的 Python 对应的同类软件包。</translation>
    </message>
    <message>
        <source>The C++ front end or its standard headers are missing.</source>
        <translation>缺少 C++ 前端或其标准头文件。</translation>
    </message>
    <message>
        <source>Install the g++ or libstdc++ development package that matches the compiler.</source>
        <translation>请安装与编译器匹配的 g++ 或 libstdc++ 开发包。</translation>
    </message>
    <message>
        <source>Bazel&apos;s record of the compiler&apos;s own include folders is wrong: the compiler changed, or sits behind a link.</source>
        <translation>Bazel 记录的编译器自带头文件目录有误：编译器已更换，或是通过链接访问的。</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge`, and name the compiler by its real path.</source>
        <translation>请运行 `bazel clean --expunge`，并用真实路径指定编译器。</translation>
    </message>
    <message>
        <source>NumPy 1.19 changed a signature that this release relies on.</source>
        <translation>NumPy 1.19 更改了此版本依赖的一个函数签名。</translation>
    </message>
    <message>
        <source>Install &apos;numpy&lt;1.19&apos; into the chosen Python.</source>
        <translation>请在所选 Python 中安装 &apos;numpy&lt;1.19&apos;。</translation>
    </message>
    <message>
        <source>A library outgrew what its relocations can reach.</source>
        <translation>某个库过大，超出了重定位的寻址范围。</translation>
    </message>
    <message>
        <source>Build a release, with debug data only for the files that you debug.</source>
        <translation>请构建发布版，只为要调试的文件生成调试信息。</translation>
    </message>
    <message>
        <source>The code was compiled for a newer libstdc++ than the one that is loaded.</source>
        <translation>编译代码时针对的 libstdc++ 比实际加载的更新。</translation>
    </message>
    <message>
        <source>Use the system&apos;s compiler, or update the C++ runtime of the conda environment.</source>
        <translation>请使用系统的编译器，或更新 conda 环境的 C++ 运行时。</translation>
    </message>
    <message>
        <source>Packaging calls patchelf, which is in no system folder.</source>
        <translation>打包需要调用 patchelf，但系统文件夹中没有它。</translation>
    </message>
    <message>
        <source>Install patchelf, then resume.</source>
        <translation>请安装 patchelf，然后继续构建。</translation>
    </message>
    <message>
        <source>This release has no lock file for this Python version.</source>
        <translation>此版本没有适用于这一版 Python 的锁定文件。</translation>
    </message>
    <message>
        <source>Choose one of the versions that it lists.</source>
        <translation>请从它列出的版本中选择一个。</translation>
    </message>
    <message>
        <source>A script of the build looks for a plain `python` that is not on its PATH.</source>
        <translation>某个构建脚本要查找不带版本号的 `python`，但它的 PATH 中没有。</translation>
    </message>
    <message>
        <source>Choose a venv&apos;s Python, or install python-is-python3.</source>
        <translation>请选择 venv 中的 Python，或安装 python-is-python3。</translation>
    </message>
    <message>
        <source>An installed package does not match the one that TensorFlow was built against.</source>
        <translation>某个已安装的软件包与构建 TensorFlow 时所用的不一致。</translation>
    </message>
    <message>
        <source>Build with the NumPy that the wheel requires; for older releases keep protobuf below 3.21.</source>
        <translation>请用 wheel 要求的 NumPy 构建；对于较旧的版本，protobuf 须低于 3.21。</translation>
    </message>
    <message>
        <source>The ops were built for another TensorFlow, compiler or C++ ABI.</source>
        <translation>这些算子是针对另一个 TensorFlow、编译器或 C++ ABI 构建的。</translation>
    </message>
    <message>
        <source>Build them against the installed TensorFlow.</source>
        <translation>请针对已安装的 TensorFlow 构建它们。</translation>
    </message>
    <message>
        <source>Python was started inside the checkout, whose folder hides the installed package.</source>
        <translation>Python 是在源码目录内启动的，其中的文件夹遮蔽了已安装的软件包。</translation>
    </message>
    <message>
        <source>Change to another folder.</source>
        <translation>请切换到其他文件夹。</translation>
    </message>
    <message>
        <source>The chosen Python lacks a package that the build imports.</source>
        <translation>所选 Python 缺少构建要导入的软件包。</translation>
    </message>
    <message>
        <source>Install it into that same Python, then resume.</source>
        <translation>请将其安装到同一个 Python 中，然后继续构建。</translation>
    </message>
    <message>
        <source>The wheel is for another Python or platform than this pip&apos;s.</source>
        <translation>wheel 面向的 Python 或平台与此 pip 的不同。</translation>
    </message>
    <message>
        <source>Install it with the Python that it was built for.</source>
        <translation>请用构建时所针对的 Python 安装它。</translation>
    </message>
    <message>
        <source>A requirement has no wheel for this Python, and building it from source failed.</source>
        <translation>某个依赖项没有适用于此 Python 的 wheel，从源码构建也失败了。</translation>
    </message>
    <message>
        <source>Use a Python of the release&apos;s era.</source>
        <translation>请使用与该版本同期的 Python。</translation>
    </message>
    <message>
        <source>The code uses CPU instructions that this machine lacks.</source>
        <translation>代码使用了本机不支持的 CPU 指令。</translation>
    </message>
    <message>
        <source>Build for the CPU that will run it.</source>
        <translation>请针对实际运行它的 CPU 构建。</translation>
    </message>
    <message>
        <source>The GPU code did not run.</source>
        <translation>GPU 代码未能运行。</translation>
    </message>
    <message>
        <source>Check that the wheel&apos;s compute capabilities cover this card, and that nvidia-smi or rocminfo sees it.</source>
        <translation>请确认 wheel 的计算能力涵盖此显卡，且 nvidia-smi 或 rocminfo 能识别它。</translation>
    </message>
    <message>
        <source>A chosen instruction set did not reach the compiler.</source>
        <translation>所选的某个指令集没有传到编译器。</translation>
    </message>
    <message>
        <source>Look for flags in ~/.bazelrc, .bazelrc.user or bazel_flags that override the CPU target.</source>
        <translation>请检查 ~/.bazelrc、.bazelrc.user 或 bazel_flags 中是否有标志覆盖了 CPU 目标。</translation>
    </message>
    <message>
        <source>Practice project (not TensorFlow)</source>
        <translation>练习项目（非 TensorFlow）</translation>
    </message>
    <message>
        <source>TensorFlow Addons</source>
        <translation>TensorFlow Addons</translation>
    </message>
    <message>
        <source>TensorFlow, AMD&apos;s fork</source>
        <translation>TensorFlow（AMD 分支版）</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>Bazel workspace</source>
        <translation>Bazel 工作区</translation>
    </message>
    <message>
        <source>Clang 17 and later reject its bundled libraries</source>
        <translation>Clang 17 及更高版本拒绝编译其自带库</translation>
    </message>
    <message>
        <source>it needs C++14</source>
        <translation>它需要 C++14</translation>
    </message>
    <message>
        <source>it needs GCC 9.3.1 or later</source>
        <translation>它需要 GCC 9.3.1 或更高版本</translation>
    </message>
    <message>
        <source>it needs GCC 12 or later</source>
        <translation>它需要 GCC 12 或更高版本</translation>
    </message>
    <message>
        <source>it needs Clang 16 or later</source>
        <translation>它需要 Clang 16 或更高版本</translation>
    </message>
    <message>
        <source>GCC 10 is reported to crash under this nvcc</source>
        <translation>据报告，GCC 10 在此 nvcc 下会崩溃</translation>
    </message>
    <message>
        <source>GCC 11.2 and later are reported to fail under this nvcc</source>
        <translation>据报告，GCC 11.2 及更高版本在此 nvcc 下会失败</translation>
    </message>
    <message>
        <source>it passes fatbinary an option that CUDA 10.2 dropped</source>
        <translation>它会向 fatbinary 传递一个 CUDA 10.2 已移除的选项</translation>
    </message>
    <message>
        <source>it looks for a libcudart name that CUDA 11.1 and later do not have</source>
        <translation>它查找的 libcudart 名称在 CUDA 11.1 及更高版本中不存在</translation>
    </message>
    <message>
        <source>it builds with CUDA 11.4 at most</source>
        <translation>它最高只能用 CUDA 11.4 构建</translation>
    </message>
    <message>
        <source>it builds with CUDA 11.7 at most</source>
        <translation>它最高只能用 CUDA 11.7 构建</translation>
    </message>
    <message>
        <source>it does not read the header in which cuDNN 8 keeps its version</source>
        <translation>它不读取 cuDNN 8 存放版本号的头文件</translation>
    </message>
    <message>
        <source>cuDNN 9 needs TensorFlow 2.18</source>
        <translation>cuDNN 9 需要 TensorFlow 2.18</translation>
    </message>
    <message>
        <source>Addons with CUDA, against the TensorFlow in the chosen Python.</source>
        <translation>启用 CUDA 的 Addons，针对所选 Python 中的 TensorFlow 构建。</translation>
    </message>
    <message>
        <source>TensorFlow 2.3 on the CPU with AVX2 and FMA, for a 16 GB machine.</source>
        <translation>CPU 版 TensorFlow 2.3，启用 AVX2 和 FMA，适合 16 GB 内存的机器。</translation>
    </message>
    <message>
        <source>TensorFlow 2.3 with CUDA 11.0 and cuDNN 8, for Maxwell to Volta.</source>
        <translation>TensorFlow 2.3，搭配 CUDA 11.0 和 cuDNN 8，适合 Maxwell 至 Volta。</translation>
    </message>
    <message>
        <source>Today&apos;s release with Clang and hermetic CUDA, for an RTX 3090 or newer.</source>
        <translation>当前版本，搭配 Clang 和 hermetic CUDA，适合 RTX 3090 或更新的显卡。</translation>
    </message>
    <message>
        <source>TensorFlow 2.2 with CUDA 10.1, for a CPU without AVX and a GTX 10 card.</source>
        <translation>TensorFlow 2.2，搭配 CUDA 10.1，适合不支持 AVX 的 CPU 和 GTX 10 系列显卡。</translation>
    </message>
    <message>
        <source>TensorFlow 2.3 on the CPU at a quiet pace, as for a 2-core Mac.</source>
        <translation>CPU 版 TensorFlow 2.3，以安静节奏构建，适合双核 Mac 之类的机器。</translation>
    </message>
    <message>
        <source>AMD&apos;s fork with the installed ROCm, for the installed GPUs.</source>
        <translation>AMD 分支版，使用已安装的 ROCm，面向本机的 GPU。</translation>
    </message>
    <message>
        <source>The wheel has no code for this GPU.</source>
        <translation>此 wheel 中没有适用于该 GPU 的代码。</translation>
    </message>
    <message>
        <source>Build it again with this card&apos;s compute capability, or with PTX for an older one.</source>
        <translation>请使用该显卡的计算能力重新构建，或加入较旧计算能力的 PTX。</translation>
    </message>
    <message>
        <source>Skip repeated work</source>
        <translation>跳过重复工作</translation>
    </message>
    <message>
        <source>Compile each source once, and the build&apos;s own tools more cheaply. The result is the same.</source>
        <translation>每个源文件只编译一次，并以更低的开销编译构建自身的工具。结果不变。</translation>
    </message>
    <message>
        <source>Oldest Linux</source>
        <translation>最旧的 Linux</translation>
    </message>
    <message>
        <source>This machine&apos;s</source>
        <translation>本机的版本</translation>
    </message>
    <message>
        <source>glibc 2.28: RHEL 8, Debian 10, Ubuntu 20.04</source>
        <translation>glibc 2.28：RHEL 8、Debian 10、Ubuntu 20.04</translation>
    </message>
    <message>
        <source>glibc 2.17: RHEL 7, Ubuntu 14.04</source>
        <translation>glibc 2.17：RHEL 7、Ubuntu 14.04</translation>
    </message>
    <message>
        <source>Cure known defects</source>
        <translation>修复已知缺陷</translation>
    </message>
    <message>
        <source>Add the flags, and make the small edits, that this release needs with these tools. Review lists them.</source>
        <translation>添加此版本搭配这些工具所需的标志并做少量修改。确认页会列出它们。</translation>
    </message>
    <message>
        <source>Clang 19 and later take a type defined inside offsetof for a C23 extension, and upb turns that warning into an error.</source>
        <translation>Clang 19 及更高版本把在 offsetof 中定义的类型视为 C23 扩展，而 upb 把该警告当作错误。</translation>
    </message>
    <message>
        <source>Switch the warning off with -Wno-c23-extensions.</source>
        <translation>用 -Wno-c23-extensions 关闭该警告。</translation>
    </message>
    <message>
        <source>Abseil and ruy rely on &lt;limits&gt; being included for them, which libstdc++ 11 stopped doing.</source>
        <translation>Abseil 和 ruy 依赖 &lt;limits&gt; 被间接包含，而 libstdc++ 11 不再这样做。</translation>
    </message>
    <message>
        <source>Include &lt;limits&gt; in every C++ file, or use the headers of GCC 10 or older.</source>
        <translation>在每个 C++ 文件中包含 &lt;limits&gt;，或使用 GCC 10 及更早版本的头文件。</translation>
    </message>
    <message>
        <source>Several files rely on &lt;cstdint&gt; being included for them, which libstdc++ 13 stopped doing.</source>
        <translation>若干文件依赖 &lt;cstdint&gt; 被间接包含，而 libstdc++ 13 不再这样做。</translation>
    </message>
    <message>
        <source>Include &lt;cstdint&gt; in every C++ file, or use the headers of GCC 12 or older.</source>
        <translation>在每个 C++ 文件中包含 &lt;cstdint&gt;，或使用 GCC 12 及更早版本的头文件。</translation>
    </message>
    <message>
        <source>Abseil and tf_runtime rely on &lt;cstdint&gt; being included for them, which libstdc++ 15 stopped doing.</source>
        <translation>Abseil 和 tf_runtime 依赖 &lt;cstdint&gt; 被间接包含，而 libstdc++ 15 不再这样做。</translation>
    </message>
    <message>
        <source>Include &lt;cstdint&gt; in every C++ file, or use the headers of GCC 14 or older.</source>
        <translation>在每个 C++ 文件中包含 &lt;cstdint&gt;，或使用 GCC 14 及更早版本的头文件。</translation>
    </message>
    <message>
        <source>The bundled gRPC defines its own gettid, which clashes with that of glibc 2.30 and later.</source>
        <translation>自带的 gRPC 定义了自己的 gettid，与 glibc 2.30 及更高版本中的同名函数冲突。</translation>
    </message>
    <message>
        <source>Give gRPC&apos;s function another name, or compile against the headers of an older glibc.</source>
        <translation>给 gRPC 的函数改名，或针对较旧 glibc 的头文件编译。</translation>
    </message>
    <message>
        <source>The build&apos;s own tools compile gRPC again, and its gettid clashes there too.</source>
        <translation>构建自用的工具会再次编译 gRPC，其 gettid 在那里同样冲突。</translation>
    </message>
    <message>
        <source>GCC 10 and later warn of a strncpy in upb, which turns that warning into an error.</source>
        <translation>GCC 10 及更高版本会对 upb 中的一处 strncpy 发出警告，而 upb 把该警告当作错误。</translation>
    </message>
    <message>
        <source>Pass -Wno-error=stringop-truncation.</source>
        <translation>传入 -Wno-error=stringop-truncation。</translation>
    </message>
    <message>
        <source>GCC 11 and later warn of mismatched array bounds in BoringSSL, which turns those warnings into errors.</source>
        <translation>GCC 11 及更高版本会警告 BoringSSL 中数组边界不一致，而 BoringSSL 把这些警告当作错误。</translation>
    </message>
    <message>
        <source>Pass -Wno-error=array-parameter and -Wno-error=stringop-overflow.</source>
        <translation>传入 -Wno-error=array-parameter 和 -Wno-error=stringop-overflow。</translation>
    </message>
    <message>
        <source>lld 17 and later refuse a version script that names a symbol which the library lacks.</source>
        <translation>lld 17 及更高版本会拒绝提到库中不存在的符号的版本脚本。</translation>
    </message>
    <message>
        <source>Link with --undefined-version.</source>
        <translation>链接时加上 --undefined-version。</translation>
    </message>
    <message>
        <source>GCC 13 and later find the constructors of DefaultQuantParamsPass ambiguous.</source>
        <translation>GCC 13 及更高版本认为 DefaultQuantParamsPass 的构造函数有歧义。</translation>
    </message>
    <message>
        <source>Replace its inherited constructors with a default one.</source>
        <translation>用默认构造函数替换其继承的构造函数。</translation>
    </message>
    <message>
        <source>A sum in resolve_tensorflow_matmul.cc is thrown away, which newer C++ libraries warn of and this release makes an error.</source>
        <translation>resolve_tensorflow_matmul.cc 中的一个求和结果被丢弃，较新的 C++ 库会对此警告，而此版本将其当作错误。</translation>
    </message>
    <message>
        <source>Pass -Wno-error=unused-result for that file.</source>
        <translation>对该文件传入 -Wno-error=unused-result。</translation>
    </message>
    <message>
        <source>This release&apos;s Eigen does not compile with AVX512-FP16, which Sapphire Rapids and later CPUs have.</source>
        <translation>此版本的 Eigen 无法在启用 AVX512-FP16 时编译，而 Sapphire Rapids 及更新的 CPU 带有该扩展。</translation>
    </message>
    <message>
        <source>Leave that extension off with -mno-avx512fp16.</source>
        <translation>用 -mno-avx512fp16 关闭该扩展。</translation>
    </message>
    <message>
        <source>gpu_prim.h specializes two functions of CUB whose parameters changed in CUDA 12.8.</source>
        <translation>gpu_prim.h 特化了 CUB 的两个函数，而它们的参数在 CUDA 12.8 中已改变。</translation>
    </message>
    <message>
        <source>Turn the specializations into overloads.</source>
        <translation>把特化改为重载。</translation>
    </message>
    <message>
        <source>The wheel pins NVIDIA&apos;s libraries to CUDA 12.5 and cuDNN 9.3, which are older than those that it is compiled against.</source>
        <translation>该 wheel 把 NVIDIA 的库固定在 CUDA 12.5 和 cuDNN 9.3，比编译所用的版本更旧。</translation>
    </message>
    <message>
        <source>Let the wheel take newer ones.</source>
        <translation>允许 wheel 使用更新的版本。</translation>
    </message>
    <message>
        <source>nvcc 12 and older declare cospi and its kin differently from glibc 2.41 and later.</source>
        <translation>nvcc 12 及更早版本对 cospi 等函数的声明与 glibc 2.41 及更高版本不同。</translation>
    </message>
    <message>
        <source>Use a compiler that brings the headers of an older glibc.</source>
        <translation>使用自带较旧 glibc 头文件的编译器。</translation>
    </message>
    <message>
        <source>TensorRT 9 dropped NvUtils.h, which this release copies.</source>
        <translation>TensorRT 9 去掉了此版本要复制的 NvUtils.h。</translation>
    </message>
    <message>
        <source>Use TensorRT 8.6, or build without TensorRT.</source>
        <translation>使用 TensorRT 8.6，或不带 TensorRT 构建。</translation>
    </message>
    <message>
        <source>With CUDA, this release refuses a monolithic build: its check of dependencies fails.</source>
        <translation>启用 CUDA 时此版本拒绝单体构建：其依赖检查会失败。</translation>
    </message>
    <message>
        <source>The action that packs the wheel gets no PATH, so it finds patchelf only in /usr/bin.</source>
        <translation>打包 wheel 的动作得不到 PATH，因此只能在 /usr/bin 中找到 patchelf。</translation>
    </message>
    <message>
        <source>Give that action the build&apos;s PATH, or install patchelf there.</source>
        <translation>把构建的 PATH 传给该动作，或把 patchelf 安装到那里。</translation>
    </message>
    <message>
        <source>With Clang, Bazel takes its own module maps for undeclared inclusions.</source>
        <translation>使用 Clang 时，Bazel 把自己的模块映射当作未声明的包含。</translation>
    </message>
    <message>
        <source>Switch Bazel&apos;s layering check off.</source>
        <translation>关闭 Bazel 的分层检查。</translation>
    </message>
    <message>
        <source>The linker&apos;s workaround for the Cortex-A53 pushes calls in the largest library out of range.</source>
        <translation>链接器针对 Cortex-A53 的规避措施使最大的库中的调用超出范围。</translation>
    </message>
    <message>
        <source>Link with -mno-fix-cortex-a53-843419.</source>
        <translation>链接时加上 -mno-fix-cortex-a53-843419。</translation>
    </message>
    <message>
        <source>Built with GCC for ARM or POWER, this release fails to import, because GenericProtoCast is not exported.</source>
        <translation>用 GCC 为 ARM 或 POWER 构建时，此版本无法导入，因为 GenericProtoCast 未被导出。</translation>
    </message>
    <message>
        <source>Build with Clang.</source>
        <translation>用 Clang 构建。</translation>
    </message>
    <message>
        <source>The h5py that the lock files pin has no wheel for ARM Linux, so pip compiles it and needs HDF5.</source>
        <translation>锁定文件指定的 h5py 没有 ARM Linux 的 wheel，因此 pip 会编译它并需要 HDF5。</translation>
    </message>
    <message>
        <source>Install HDF5&apos;s development files, or raise h5py in the lock files.</source>
        <translation>安装 HDF5 的开发文件，或在锁定文件中提高 h5py 的版本。</translation>
    </message>
    <message>
        <source>ROCm 5.2 moved its version headers, and this release looks in the old places.</source>
        <translation>ROCm 5.2 移动了版本头文件，而此版本仍在旧位置查找。</translation>
    </message>
    <message>
        <source>Use AMD&apos;s fork of this release, or ROCm 5.1 or older.</source>
        <translation>使用 AMD 对此版本的分支，或 ROCm 5.1 及更早版本。</translation>
    </message>
    <message>
        <source>The bundled zlib defines fdopen away on a Mac, which breaks the system&apos;s stdio.h under Apple Clang 17 and later.</source>
        <translation>自带的 zlib 在 Mac 上把 fdopen 定义掉，这在 Apple Clang 17 及更高版本下会破坏系统的 stdio.h。</translation>
    </message>
    <message>
        <source>Keep zlib from defining it, with -Dfdopen=fdopen.</source>
        <translation>用 -Dfdopen=fdopen 阻止 zlib 定义它。</translation>
    </message>
    <message>
        <source>macOS 26 refuses programs without a UUID, and Bazel before 6.6 builds its compiler wrapper without one.</source>
        <translation>macOS 26 拒绝没有 UUID 的程序，而 6.6 之前的 Bazel 构建的编译器包装程序没有 UUID。</translation>
    </message>
    <message>
        <source>Use Bazel 6.6.0.</source>
        <translation>使用 Bazel 6.6.0。</translation>
    </message>
    <message>
        <source>macOS 26 refuses programs without a UUID, and this release&apos;s apple_support builds its compiler wrapper without one.</source>
        <translation>macOS 26 拒绝没有 UUID 的程序，而此版本的 apple_support 构建的编译器包装程序没有 UUID。</translation>
    </message>
    <message>
        <source>Use apple_support 1.24.5.</source>
        <translation>使用 apple_support 1.24.5。</translation>
    </message>
    <message>
        <source>GCC {version}, with the headers of glibc {glibc}</source>
        <translation>GCC {version}，带 glibc {glibc} 的头文件</translation>
    </message>
    <message>
        <source>Clang {version} and lld, with the headers of GCC {headers} and glibc {glibc}</source>
        <translation>Clang {version} 和 lld，带 GCC {headers} 与 glibc {glibc} 的头文件</translation>
    </message>
    <message>
        <source>Python {version}, with the packages that the build imports</source>
        <translation>Python {version}，带构建要导入的包</translation>
    </message>
    <message>
        <source>Bazel {version} and its Java</source>
        <translation>Bazel {version} 及其 Java</translation>
    </message>
    <message>
        <source>CUDA {version} and cuDNN {cudnn}</source>
        <translation>CUDA {version} 和 cuDNN {cudnn}</translation>
    </message>
    <message>
        <source>cuDNN {cudnn} for CUDA {version}</source>
        <translation>用于 CUDA {version} 的 cuDNN {cudnn}</translation>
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
        <translation>其 C++ 头文件比此版本新，而且只修复了已知的问题</translation>
    </message>
    <message>
        <source>Choose an older version of the compiler, or a newer CUDA.</source>
        <translation>请选择该编译器的较旧版本，或较新的 CUDA。</translation>
    </message>
    <message>
        <source>Clang has no use for {name} in this compile, and the library makes that warning an error.</source>
        <translation>Clang 在这次编译中用不到 {name}，而该库把这条警告当作错误。</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error=unused-command-line-argument to bazel_flags, and the same --host_copt.</source>
        <translation>在 bazel_flags 中加入 --copt=-Wno-error=unused-command-line-argument 以及相同的 --host_copt。</translation>
    </message>
    <message>
        <source>This Clang warns of {name} in a bundled library that treats warnings as errors.</source>
        <translation>这个 Clang 在一个把警告当作错误的内置库中发出了 {name} 警告。</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error={name} and --host_copt=-Wno-error={name} to bazel_flags, or use an older compiler.</source>
        <translation>在 bazel_flags 中加入 --copt=-Wno-error={name} 和 --host_copt=-Wno-error={name}，或改用较旧的编译器。</translation>
    </message>
    <message>
        <source>This GCC is newer than the code and warns of {name}, which the build treats as an error.</source>
        <translation>这个 GCC 比代码新，发出了 {name} 警告，而构建把它当作错误。</translation>
    </message>
    <message>
        <source>This compiler makes {name} an error, where those of the release&apos;s time let it pass.</source>
        <translation>这个编译器把 {name} 当作错误，而该版本同时期的编译器允许它。</translation>
    </message>
    <message>
        <source>std::{name} needs C++{standard}, and either the compiler is too old for that or a flag selects an older standard.</source>
        <translation>std::{name} 需要 C++{standard}；要么编译器太旧，要么某个选项选择了更旧的标准。</translation>
    </message>
    <message>
        <source>Add --cxxopt=-std=c++{standard} and the same --host_cxxopt to bazel_flags, or choose a newer compiler.</source>
        <translation>在 bazel_flags 中加入 --cxxopt=-std=c++{standard} 以及相同的 --host_cxxopt，或选择较新的编译器。</translation>
    </message>
    <message>
        <source>The code uses {name} without including &lt;{header}&gt;, which the headers of older compilers brought in by the way.</source>
        <translation>代码使用了 {name} 却没有包含 &lt;{header}&gt;；较旧编译器的头文件会顺带包含它。</translation>
    </message>
    <message>
        <source>Add #include &lt;{header}&gt; to that file, or pass --cxxopt=-include --cxxopt={header}, or use an older compiler.</source>
        <translation>在该文件中加入 #include &lt;{header}&gt;，或传入 --cxxopt=-include --cxxopt={header}，或改用较旧的编译器。</translation>
    </message>
    <message>
        <source>The linker cannot find {name}, which TensorFlow&apos;s own library needs.</source>
        <translation>链接器找不到 TensorFlow 自身的库所需的 {name}。</translation>
    </message>
    <message>
        <source>Put CUDA&apos;s lib64 folder into ld.so.conf and run ldconfig, or pass it with --action_env=LD_LIBRARY_PATH.</source>
        <translation>把 CUDA 的 lib64 文件夹写入 ld.so.conf 并运行 ldconfig，或通过 --action_env=LD_LIBRARY_PATH 传入。</translation>
    </message>
    <message>
        <source>The {part} in use does not have {name} as this release expects it, so it is newer or older than the release supports.</source>
        <translation>所用的 {part} 中的 {name} 与此版本预期的不同，说明它比此版本支持的更新或更旧。</translation>
    </message>
    <message>
        <source>Use the version of {part} that this release was tested with, and see that no other comes first in the search paths.</source>
        <translation>使用此版本测试过的 {part} 版本，并确保搜索路径中没有别的版本排在前面。</translation>
    </message>
    <message>
        <source>The installed TensorRT has another interface than this release was written for; it is probably too new.</source>
        <translation>已安装的 TensorRT 的接口与此版本所针对的不同；它很可能太新。</translation>
    </message>
    <message>
        <source>This release&apos;s C++ code uses {name} in a way that this Python no longer allows.</source>
        <translation>此版本的 C++ 代码使用 {name} 的方式已不被这个 Python 允许。</translation>
    </message>
    <message>
        <source>Choose an older Python, one that this release was tested with, or a later release.</source>
        <translation>请选择此版本测试过的较旧 Python，或更新的版本。</translation>
    </message>
    <message>
        <source>This release&apos;s C++ code was written for the C interface of an older Python.</source>
        <translation>此版本的 C++ 代码是针对较旧 Python 的 C 接口编写的。</translation>
    </message>
    <message>
        <source>NumPy&apos;s C interface has changed at {name} since this release.</source>
        <translation>自此版本以来，NumPy 的 C 接口在 {name} 处已有变化。</translation>
    </message>
    <message>
        <source>Install an older NumPy into the chosen Python: below 2, or below 1.19 for TensorFlow 2.3 and older.</source>
        <translation>在所选 Python 中安装较旧的 NumPy：低于 2；TensorFlow 2.3 及更早版本则需低于 1.19。</translation>
    </message>
    <message>
        <source>This system&apos;s C library lacks {name} in the form that the code expects: it is musl, or a glibc of another age.</source>
        <translation>本系统的 C 库没有代码所预期形式的 {name}：它是 musl，或是另一时期的 glibc。</translation>
    </message>
    <message>
        <source>Patch that use out of the file, or build with a glibc of the release&apos;s time, in a container if need be.</source>
        <translation>用补丁去掉文件中的这处用法，或用该版本同时期的 glibc 构建，必要时使用容器。</translation>
    </message>
    <message>
        <source>{name} is meant for nvcc, but the build gives it to Clang: the configuration mixes the two CUDA compilers.</source>
        <translation>{name} 是给 nvcc 的，构建却把它传给了 Clang：配置混用了两种 CUDA 编译器。</translation>
    </message>
    <message>
        <source>Configure again with one CUDA compiler, and build with the matching --config=cuda_clang or --config=cuda_nvcc.</source>
        <translation>只用一种 CUDA 编译器重新配置，并用对应的 --config=cuda_clang 或 --config=cuda_nvcc 构建。</translation>
    </message>
    <message>
        <source>{name} is a GCC-only flag: the toolchain was set up for GCC, but the compiler that runs is Clang.</source>
        <translation>{name} 是 GCC 专用的选项：工具链是为 GCC 设置的，实际运行的却是 Clang。</translation>
    </message>
    <message>
        <source>Point GCC_HOST_COMPILER_PATH or CC at a real GCC, or configure for Clang (--config=cuda_clang), then run `bazel clean --expunge`.</source>
        <translation>让 GCC_HOST_COMPILER_PATH 或 CC 指向真正的 GCC，或改为针对 Clang 配置（--config=cuda_clang），然后运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>{name} is a flag of {owner}, and another compiler, or an older one, is what runs.</source>
        <translation>{name} 是 {owner} 的选项，而实际运行的是别的或更旧的编译器。</translation>
    </message>
    <message>
        <source>Build with a recent {owner}, or take {name} out of the flags and configure again for the compiler in use.</source>
        <translation>用较新的 {owner} 构建，或从选项中去掉 {name} 并针对所用编译器重新配置。</translation>
    </message>
    <message>
        <source>{name} is a flag for {family}, and this compiler is for another kind of CPU.</source>
        <translation>{name} 是用于 {family} 的选项，而这个编译器面向另一类 CPU。</translation>
    </message>
    <message>
        <source>Take {name} out of the flags. If a bundled library adds it, give Bazel the right --cpu, or patch that library&apos;s BUILD file.</source>
        <translation>从选项中去掉 {name}。如果是内置库加上的，请给 Bazel 正确的 --cpu，或修补该库的 BUILD 文件。</translation>
    </message>
    <message>
        <source>This nvcc does not know {name}, so the CUDA is older than this release needs, or the flag is not nvcc&apos;s.</source>
        <translation>这个 nvcc 不认识 {name}：CUDA 比此版本所需的旧，或者该选项不属于 nvcc。</translation>
    </message>
    <message>
        <source>Use the CUDA that this release was tested with. If the flag is your own, take it out.</source>
        <translation>使用此版本测试过的 CUDA。如果该选项是您自己加的，请去掉。</translation>
    </message>
    <message>
        <source>The compiler and ptxas disagree on PTX {name}, so they come from different versions of CUDA or Clang.</source>
        <translation>编译器与 ptxas 对 PTX {name} 不一致，说明它们来自不同版本的 CUDA 或 Clang。</translation>
    </message>
    <message>
        <source>Use a newer CUDA with a Clang that supports it, and see that no older ptxas comes first on PATH.</source>
        <translation>使用较新的 CUDA 和支持它的 Clang，并确保 PATH 中没有较旧的 ptxas 排在前面。</translation>
    </message>
    <message>
        <source>Use Xcode&apos;s own Clang and linker, with no GNU binutils or conda compiler on PATH, and run `bazel clean --expunge`.</source>
        <translation>使用 Xcode 自带的 Clang 和链接器，PATH 中不要有 GNU binutils 或 conda 编译器，并运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>The linker does not know {name}: it is too old, or is not the one that the flag is meant for.</source>
        <translation>链接器不认识 {name}：它太旧，或不是该选项所针对的链接器。</translation>
    </message>
    <message>
        <source>Use newer binutils or lld (--linkopt=-fuse-ld=lld), or take the flag out.</source>
        <translation>使用较新的 binutils 或 lld（--linkopt=-fuse-ld=lld），或去掉该选项。</translation>
    </message>
    <message>
        <source>The compiler does not know {name}: it is older than the build expects, or the flag is mistyped.</source>
        <translation>编译器不认识 {name}：它比构建所预期的旧，或该选项拼写有误。</translation>
    </message>
    <message>
        <source>Choose a newer compiler, or take {name} out if the flag is your own.</source>
        <translation>选择较新的编译器；如果 {name} 是您自己加的，请去掉。</translation>
    </message>
    <message>
        <source>The assembler does not know {name}, which the compiler gave it: binutils are older than the compiler.</source>
        <translation>汇编器不认识编译器给它的 {name}：binutils 比编译器旧。</translation>
    </message>
    <message>
        <source>Install newer binutils where the compiler finds them first, or choose an older CPU target than -march=native.</source>
        <translation>把较新的 binutils 安装到编译器最先查找的位置，或选择比 -march=native 更旧的 CPU 目标。</translation>
    </message>
    <message>
        <source>The code uses {name}, and the CPU flags of this compile do not enable its instruction set.</source>
        <translation>代码使用了 {name}，而这次编译的 CPU 选项没有启用它的指令集。</translation>
    </message>
    <message>
        <source>This compiler lacks the intrinsic {name}.</source>
        <translation>这个编译器缺少内建函数 {name}。</translation>
    </message>
    <message>
        <source>Choose a newer compiler, or a CPU target without that instruction set.</source>
        <translation>选择较新的编译器，或不含该指令集的 CPU 目标。</translation>
    </message>
    <message>
        <source>The code mixes NEON vector types such as {name}, which Clang allows and GCC does not.</source>
        <translation>代码混用了 {name} 等 NEON 向量类型，Clang 允许这样做，GCC 不允许。</translation>
    </message>
    <message>
        <source>Add --copt=-flax-vector-conversions to bazel_flags, or build with Clang.</source>
        <translation>在 bazel_flags 中加入 --copt=-flax-vector-conversions，或用 Clang 构建。</translation>
    </message>
    <message>
        <source>A piece of inline assembly needs more registers than these flags leave free.</source>
        <translation>一段内联汇编所需的寄存器多于这些选项留出的数量。</translation>
    </message>
    <message>
        <source>Build with optimization, and add --copt=-fomit-frame-pointer and --copt=-O3 to bazel_flags.</source>
        <translation>开启优化进行构建，并在 bazel_flags 中加入 --copt=-fomit-frame-pointer 和 --copt=-O3。</translation>
    </message>
    <message>
        <source>{name} belongs to another kind of CPU or to a newer compiler, so this part does not build for this machine.</source>
        <translation>{name} 属于另一类 CPU 或更新的编译器，因此这部分无法为本机构建。</translation>
    </message>
    <message>
        <source>Give Bazel the right --cpu, and leave out what is written for another CPU, such as --config=mkl or XNNPACK.</source>
        <translation>给 Bazel 正确的 --cpu，并去掉为其他 CPU 编写的部分，例如 --config=mkl 或 XNNPACK。</translation>
    </message>
    <message>
        <source>The compiler cannot find {name}, which a development package provides.</source>
        <translation>编译器找不到 {name}，它由某个开发包提供。</translation>
    </message>
    <message>
        <source>Install {package}, or what your system calls it, where this compiler looks for headers.</source>
        <translation>把 {package}（或您的系统中对应的包）安装到这个编译器查找头文件的位置。</translation>
    </message>
    <message>
        <source>The generated code and the protobuf headers are of different versions: another protobuf is found before the bundled one.</source>
        <translation>生成的代码与 protobuf 头文件版本不同：另一个 protobuf 先于内置的被找到。</translation>
    </message>
    <message>
        <source>Take the other protobuf out of /usr/local/include, conda and CPATH, or use exactly the version that this release bundles.</source>
        <translation>把另一个 protobuf 从 /usr/local/include、conda 和 CPATH 中移除，或使用与内置版本完全相同的版本。</translation>
    </message>
    <message>
        <source>The build has picked up the {name} in {folder}, which is another version than the one that it bundles.</source>
        <translation>构建用到了 {folder} 中的 {name}，它与内置的版本不同。</translation>
    </message>
    <message>
        <source>Remove or unlink that copy while you build, and keep it out of CPATH and the system libraries.</source>
        <translation>构建期间移除或取消链接该副本，并且不要让它出现在 CPATH 和系统库中。</translation>
    </message>
    <message>
        <source>nvcc cannot read {file}: the host&apos;s compiler or glibc is newer than this CUDA supports.</source>
        <translation>nvcc 无法读取 {file}：主机的编译器或 glibc 比这个 CUDA 支持的更新。</translation>
    </message>
    <message>
        <source>Clang&apos;s own {file} does not fit this CUDA, which is newer than this Clang supports.</source>
        <translation>Clang 自带的 {file} 与这个 CUDA 不匹配，该 CUDA 比这个 Clang 支持的更新。</translation>
    </message>
    <message>
        <source>Use a newer Clang or an older CUDA, or let nvcc compile the GPU code.</source>
        <translation>使用较新的 Clang 或较旧的 CUDA，或让 nvcc 编译 GPU 代码。</translation>
    </message>
    <message>
        <source>The error is at {file}, a part of CUDA, so this CUDA is newer or older than the release and the compiler support.</source>
        <translation>错误出在 CUDA 的 {file}，说明这个 CUDA 比该版本和编译器支持的更新或更旧。</translation>
    </message>
    <message>
        <source>Use the CUDA and the compiler that this release was tested with.</source>
        <translation>使用此版本测试过的 CUDA 和编译器。</translation>
    </message>
    <message>
        <source>The error is in {file}, so this ROCm is newer or older than the release was written for.</source>
        <translation>错误出在 {file}，说明这个 ROCm 比该版本所针对的更新或更旧。</translation>
    </message>
    <message>
        <source>Use the ROCm version that the release was made for, or the branch of AMD&apos;s fork for this ROCm.</source>
        <translation>使用该版本所针对的 ROCm，或 AMD 分支中对应这个 ROCm 的那一支。</translation>
    </message>
    <message>
        <source>find_rocm_config.py finds no {name}: this ROCm is newer than the release, and its headers have moved.</source>
        <translation>find_rocm_config.py 找不到 {name}：这个 ROCm 比该版本新，其头文件已换了位置。</translation>
    </message>
    <message>
        <source>Patch find_rocm_config.py to read the new place, or use a later release or an older ROCm.</source>
        <translation>修补 find_rocm_config.py 使其读取新位置，或使用更新的版本或较旧的 ROCm。</translation>
    </message>
    <message>
        <source>rocm_configure.bzl has a fixed list of ROCm&apos;s include folders, and {folder}/include of this ROCm version is not in it.</source>
        <translation>rocm_configure.bzl 有一份固定的 ROCm 头文件夹列表，这个 ROCm 版本的 {folder}/include 不在其中。</translation>
    </message>
    <message>
        <source>Add that folder to the list, and name ROCm by its real path; or use the ROCm that the release was made for.</source>
        <translation>把该文件夹加入列表，并用真实路径指定 ROCm；或使用该版本所针对的 ROCm。</translation>
    </message>
    <message>
        <source>Bazel does not count {folder}/include among the compiler&apos;s own folders: the compiler has changed, or sits behind a link or a wrapper.</source>
        <translation>Bazel 没有把 {folder}/include 算作编译器自己的文件夹：编译器已更换，或位于链接或包装脚本之后。</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge` and name the compiler by its real path, or add that folder to the toolchain&apos;s cxx_builtin_include_directories.</source>
        <translation>运行 `bazel clean --expunge` 并用真实路径指定编译器，或把该文件夹加入工具链的 cxx_builtin_include_directories。</translation>
    </message>
    <message>
        <source>{name} includes a header of the build that its rule does not declare, or Bazel&apos;s cache is left from another configuration.</source>
        <translation>{name} 包含了其规则未声明的构建头文件，或者 Bazel 的缓存是另一种配置留下的。</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge`. If it stays, add the header&apos;s library to that rule&apos;s deps.</source>
        <translation>运行 `bazel clean --expunge`。如果仍然如此，把该头文件所属的库加入规则的 deps。</translation>
    </message>
    <message>
        <source>The code needs macOS {name}, and the build aims at an older one.</source>
        <translation>代码需要 macOS {name}，而构建面向更旧的版本。</translation>
    </message>
    <message>
        <source>Add --macos_minimum_os={name} to bazel_flags.</source>
        <translation>在 bazel_flags 中加入 --macos_minimum_os={name}。</translation>
    </message>
    <message>
        <source>The link fails on {name}: conda&apos;s compiler uses its own sysroot, which does not fit this system&apos;s C library.</source>
        <translation>链接在 {name} 上失败：conda 的编译器使用自己的 sysroot，它与本系统的 C 库不匹配。</translation>
    </message>
    <message>
        <source>Use the system&apos;s compiler outside the conda environment, or pass conda&apos;s sysroot with --linkopt=--sysroot.</source>
        <translation>在 conda 环境之外使用系统编译器，或用 --linkopt=--sysroot 传入 conda 的 sysroot。</translation>
    </message>
    <message>
        <source>The linker looks for {name}, a path from the sysroot of a compiler that was not made for this system, such as conda&apos;s.</source>
        <translation>链接器在查找 {name}，这是某个并非为本系统制作的编译器（例如 conda 的）的 sysroot 中的路径。</translation>
    </message>
    <message>
        <source>Use the system&apos;s compiler, or pass that compiler&apos;s sysroot with --linkopt=--sysroot.</source>
        <translation>使用系统编译器，或用 --linkopt=--sysroot 传入那个编译器的 sysroot。</translation>
    </message>
    <message>
        <source>{name} is loaded too late to get its thread-local storage.</source>
        <translation>{name} 加载得太晚，无法获得线程局部存储。</translation>
    </message>
    <message>
        <source>Name it in LD_PRELOAD, or import TensorFlow before other packages.</source>
        <translation>把它写入 LD_PRELOAD，或先于其他包导入 TensorFlow。</translation>
    </message>
    <message>
        <source>The library lib{name} is not installed, or not in the version that is asked for.</source>
        <translation>库 lib{name} 未安装，或不是所要求的版本。</translation>
    </message>
    <message>
        <source>Install {package}, or what your system calls it. If it is there already, put its folder on the library path.</source>
        <translation>安装 {package}（或您的系统中对应的包）。如果已安装，请把它的文件夹加入库路径。</translation>
    </message>
    <message>
        <source>The loader cannot find {name}.</source>
        <translation>加载器找不到 {name}。</translation>
    </message>
    <message>
        <source>Install it, or put its folder on LD_LIBRARY_PATH. Within a build, pass that on with --action_env and --host_action_env.</source>
        <translation>安装它，或把它的文件夹加入 LD_LIBRARY_PATH。在构建中，用 --action_env 和 --host_action_env 传递该变量。</translation>
    </message>
    <message>
        <source>The linker cannot find lib{name}.</source>
        <translation>链接器找不到 lib{name}。</translation>
    </message>
    <message>
        <source>Install its development package, or name its folder with --linkopt=-L.</source>
        <translation>安装它的开发包，或用 --linkopt=-L 指定其文件夹。</translation>
    </message>
    <message>
        <source>A program or library was built for glibc {name}, and this system&apos;s is older.</source>
        <translation>某个程序或库是为 glibc {name} 构建的，而本系统的更旧。</translation>
    </message>
    <message>
        <source>Build that program on this system, or use a newer system or container.</source>
        <translation>在本系统上构建该程序，或使用较新的系统或容器。</translation>
    </message>
    <message>
        <source>{name} is in {library}, which is not linked in.</source>
        <translation>{name} 位于 {library} 中，而它没有被链接进来。</translation>
    </message>
    <message>
        <source>Add --linkopt={flag} and --host_linkopt={flag} to bazel_flags.</source>
        <translation>在 bazel_flags 中加入 --linkopt={flag} 和 --host_linkopt={flag}。</translation>
    </message>
    <message>
        <source>{name} belongs to {library}. The copy that is linked or loaded lacks it, being another version or built with other flags than its headers.</source>
        <translation>{name} 属于 {library}。被链接或加载的副本没有它，因为该副本是另一个版本，或构建选项与其头文件不同。</translation>
    </message>
    <message>
        <source>Use only the bundled {library}: keep other copies out of the system libraries and the search paths, and give all code the same -std and ABI flags.</source>
        <translation>只使用内置的 {library}：不要让其他副本出现在系统库和搜索路径中，并让所有代码使用相同的 -std 和 ABI 选项。</translation>
    </message>
    <message>
        <source>{name} is missing from the C++ runtime that is linked or loaded, which is older than the compiler&apos;s or of another ABI.</source>
        <translation>被链接或加载的 C++ 运行库中缺少 {name}，它比编译器的旧，或属于另一种 ABI。</translation>
    </message>
    <message>
        <source>Use one compiler with its own libstdc++ throughout, and the same _GLIBCXX_USE_CXX11_ABI.</source>
        <translation>始终使用同一个编译器及其自带的 libstdc++，并使用相同的 _GLIBCXX_USE_CXX11_ABI。</translation>
    </message>
    <message>
        <source>{name} is a library&apos;s code for this CPU, and its BUILD file leaves out the sources that hold it.</source>
        <translation>{name} 是某个库针对这种 CPU 的代码，而它的 BUILD 文件漏掉了相应的源文件。</translation>
    </message>
    <message>
        <source>Add those sources to that BUILD file, or switch that optimization of the library off, or use a later release.</source>
        <translation>把这些源文件加入该 BUILD 文件，或关闭该库的这项优化，或使用更新的版本。</translation>
    </message>
    <message>
        <source>{name} is defined twice in one link.</source>
        <translation>{name} 在一次链接中被定义了两次。</translation>
    </message>
    <message>
        <source>For old C code under GCC 10 or later, add --copt=-fcommon. Otherwise link only one copy of its library, or pass --linkopt=-Wl,--allow-multiple-definition.</source>
        <translation>对于 GCC 10 及以上版本下的旧 C 代码，加入 --copt=-fcommon。否则只链接该库的一个副本，或传入 --linkopt=-Wl,--allow-multiple-definition。</translation>
    </message>
    <message>
        <source>An object that was compiled without -fPIC is linked into a shared library.</source>
        <translation>一个未用 -fPIC 编译的目标文件被链接进了共享库。</translation>
    </message>
    <message>
        <source>Add --copt=-fPIC and --host_copt=-fPIC to bazel_flags, or use a shared build of the library that holds it.</source>
        <translation>在 bazel_flags 中加入 --copt=-fPIC 和 --host_copt=-fPIC，或使用包含它的库的共享版本。</translation>
    </message>
    <message>
        <source>With debug data, the library outgrows what its file format can address.</source>
        <translation>带上调试数据后，库超出了其文件格式所能寻址的范围。</translation>
    </message>
    <message>
        <source>The linker of this Xcode has a bug that TensorFlow&apos;s large libraries run into ({name}).</source>
        <translation>这个 Xcode 的链接器有一个缺陷，TensorFlow 的大型库会触发它（{name}）。</translation>
    </message>
    <message>
        <source>Update Xcode to 14.3 or later. With Xcode 15, add --linkopt=-ld_classic to bazel_flags.</source>
        <translation>把 Xcode 更新到 14.3 或更高版本。使用 Xcode 15 时，在 bazel_flags 中加入 --linkopt=-ld_classic。</translation>
    </message>
    <message>
        <source>The linker cannot handle what the compiler has made: binutils are too old for it.</source>
        <translation>链接器无法处理编译器的产物：binutils 太旧。</translation>
    </message>
    <message>
        <source>Use the binutils that belong to this compiler, or another linker with --linkopt=-fuse-ld=lld.</source>
        <translation>使用与这个编译器配套的 binutils，或用 --linkopt=-fuse-ld=lld 换一个链接器。</translation>
    </message>
    <message>
        <source>A program or library is for another kind of CPU than the one that is to use it.</source>
        <translation>某个程序或库面向的 CPU 类型与要使用它的不同。</translation>
    </message>
    <message>
        <source>Use a Bazel, a Python and libraries that are all built for this machine&apos;s architecture, and a --cpu that agrees.</source>
        <translation>使用全部为本机架构构建的 Bazel、Python 和库，以及与之一致的 --cpu。</translation>
    </message>
    <message>
        <source>GNU&apos;s libtool comes before Apple&apos;s on PATH.</source>
        <translation>PATH 中 GNU 的 libtool 排在 Apple 的前面。</translation>
    </message>
    <message>
        <source>Take it off PATH, then run `bazel clean --expunge`.</source>
        <translation>把它从 PATH 中去掉，然后运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>A script has Windows line ends.</source>
        <translation>某个脚本使用了 Windows 换行符。</translation>
    </message>
    <message>
        <source>Check the source out again with core.autocrlf=false.</source>
        <translation>用 core.autocrlf=false 重新检出源码。</translation>
    </message>
    <message>
        <source>Bazel finds no Java, or one of another version than it needs.</source>
        <translation>Bazel 找不到 Java，或找到的版本不是它需要的。</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel was made for and point JAVA_HOME at it, or use an official Bazel, which brings its own.</source>
        <translation>安装这个 Bazel 所针对的 JDK 并让 JAVA_HOME 指向它，或使用自带 JDK 的官方 Bazel。</translation>
    </message>
    <message>
        <source>The compiler is ccache, which cannot reach its folder from within Bazel&apos;s actions.</source>
        <translation>编译器是 ccache，它在 Bazel 的动作中无法访问自己的文件夹。</translation>
    </message>
    <message>
        <source>Name the real compiler, or pass --action_env=CCACHE_DISABLE=1.</source>
        <translation>指定真正的编译器，或传入 --action_env=CCACHE_DISABLE=1。</translation>
    </message>
    <message>
        <source>Bazel&apos;s sandbox does not work on this system.</source>
        <translation>Bazel 的沙箱在本系统上无法工作。</translation>
    </message>
    <message>
        <source>Add --spawn_strategy=local to bazel_flags.</source>
        <translation>在 bazel_flags 中加入 --spawn_strategy=local。</translation>
    </message>
    <message>
        <source>A script uses an option of GNU {name}, which this system&apos;s {name} lacks.</source>
        <translation>某个脚本使用了 GNU {name} 的一个选项，而本系统的 {name} 没有它。</translation>
    </message>
    <message>
        <source>Install GNU coreutils, or the GNU package that has {name}, and put its gnubin folder first on PATH.</source>
        <translation>安装 GNU coreutils 或包含 {name} 的 GNU 软件包，并把它的 gnubin 文件夹放在 PATH 最前面。</translation>
    </message>
    <message>
        <source>The build calls {name}, which is not on its PATH.</source>
        <translation>构建调用了 {name}，但它不在构建的 PATH 中。</translation>
    </message>
    <message>
        <source>Install the package {package}, or put its folder on the build&apos;s PATH, then resume.</source>
        <translation>安装软件包 {package}，或把它的文件夹加入构建的 PATH，然后继续。</translation>
    </message>
    <message>
        <source>The chosen Python lacks wheel or setuptools, or has very old ones.</source>
        <translation>所选 Python 缺少 wheel 或 setuptools，或它们的版本很旧。</translation>
    </message>
    <message>
        <source>Run `pip install --upgrade wheel setuptools` with that same Python, then resume.</source>
        <translation>用同一个 Python 运行 `pip install --upgrade wheel setuptools`，然后继续。</translation>
    </message>
    <message>
        <source>The module {name} is missing: Python {python} removed it, and some systems package it apart before that.</source>
        <translation>缺少模块 {name}：Python {python} 移除了它，而有些系统在此之前就把它单独打包。</translation>
    </message>
    <message>
        <source>Choose a Python older than {python}, with its system packages, or install {substitute} into this one.</source>
        <translation>选择早于 {python} 的 Python 及其系统软件包，或在当前 Python 中安装 {substitute}。</translation>
    </message>
    <message>
        <source>This Python was built without its module {name}.</source>
        <translation>这个 Python 构建时没有带上模块 {name}。</translation>
    </message>
    <message>
        <source>Install {package} and build that Python again, or choose another Python.</source>
        <translation>安装 {package} 并重新构建该 Python，或选择另一个 Python。</translation>
    </message>
    <message>
        <source>The Python that the build runs cannot import {name}.</source>
        <translation>构建所运行的 Python 无法导入 {name}。</translation>
    </message>
    <message>
        <source>Run `pip install {package}` with that same Python, then resume.</source>
        <translation>用同一个 Python 运行 `pip install {package}`，然后继续。</translation>
    </message>
    <message>
        <source>Run `pip install {name}` with that same Python, then resume.</source>
        <translation>用同一个 Python 运行 `pip install {name}`，然后继续。</translation>
    </message>
    <message>
        <source>This Python has removed {name}, which the release or one of its requirements still uses.</source>
        <translation>这个 Python 已移除 {name}，而该版本或它的某个依赖仍在使用。</translation>
    </message>
    <message>
        <source>A script is run by another version of Python than it was written for.</source>
        <translation>运行某个脚本的 Python 版本与它所针对的不同。</translation>
    </message>
    <message>
        <source>Choose a Python that this release was tested with, and see that a plain `python` on PATH is that one.</source>
        <translation>选择此版本测试过的 Python，并确保 PATH 中的 `python` 就是它。</translation>
    </message>
    <message>
        <source>The build has imported an installed TensorFlow, Keras or Estimator, which does not fit this source and fails on {name}.</source>
        <translation>构建导入了已安装的 TensorFlow、Keras 或 Estimator，它与这份源码不匹配，在 {name} 上失败。</translation>
    </message>
    <message>
        <source>Uninstall those packages from the chosen Python, or build in a fresh environment.</source>
        <translation>从所选 Python 中卸载这些包，或在全新的环境中构建。</translation>
    </message>
    <message>
        <source>The installed {package} has no {name}, so it is another version than this release expects.</source>
        <translation>已安装的 {package} 没有 {name}，说明它不是此版本所预期的版本。</translation>
    </message>
    <message>
        <source>Install the version of {package} that the release&apos;s setup.py or lock file names, best in a fresh environment.</source>
        <translation>安装该版本的 setup.py 或锁定文件指定的 {package} 版本，最好使用全新的环境。</translation>
    </message>
    <message>
        <source>The installed {package} does not agree with the packages around it about {name}.</source>
        <translation>已安装的 {package} 与周围的包在 {name} 上不一致。</translation>
    </message>
    <message>
        <source>The configuration names no Python that works.</source>
        <translation>配置中没有可用的 Python。</translation>
    </message>
    <message>
        <source>Configure again with the full path of the Python to build for.</source>
        <translation>用目标 Python 的完整路径重新配置。</translation>
    </message>
    <message>
        <source>Python runs in the C locale, and has met a character beyond ASCII.</source>
        <translation>Python 在 C 区域设置下运行，遇到了 ASCII 以外的字符。</translation>
    </message>
    <message>
        <source>Pass --action_env=LC_ALL=C.UTF-8, and keep such characters out of the paths.</source>
        <translation>传入 --action_env=LC_ALL=C.UTF-8，并避免在路径中使用这类字符。</translation>
    </message>
    <message>
        <source>The lock file does not have the packages that pip picks for this Python and platform.</source>
        <translation>锁定文件中没有 pip 为这个 Python 和平台选择的包。</translation>
    </message>
    <message>
        <source>Renew it with `bazel run //ci/official/requirements_updater:requirements.update`.</source>
        <translation>用 `bazel run //ci/official/requirements_updater:requirements.update` 更新它。</translation>
    </message>
    <message>
        <source>pip finds no {name} for this Python and platform.</source>
        <translation>pip 找不到适用于这个 Python 和平台的 {name}。</translation>
    </message>
    <message>
        <source>Use a Python of the release&apos;s era and a current pip, or loosen that requirement. Check too that pip reaches its index.</source>
        <translation>使用该版本同时期的 Python 和较新的 pip，或放宽该依赖要求。同时检查 pip 能否访问其索引。</translation>
    </message>
    <message>
        <source>pip found no wheel of {name} for this Python and platform, and building it from source failed.</source>
        <translation>pip 没有找到适用于这个 Python 和平台的 {name} wheel，从源码构建也失败了。</translation>
    </message>
    <message>
        <source>Use a Python or a version of {name} for which there is a wheel, or install the development files that it needs.</source>
        <translation>使用有现成 wheel 的 Python 或 {name} 版本，或安装它所需的开发文件。</translation>
    </message>
    <message>
        <source>The wheel has no kernels for this GPU, and the driver rejects its PTX.</source>
        <translation>wheel 中没有适用于这块 GPU 的内核，驱动也拒绝了它的 PTX。</translation>
    </message>
    <message>
        <source>Rebuild with this card&apos;s compute capability and a CUDA that knows it (sm_120 and CUDA 12.8 for RTX 50), and update the driver.</source>
        <translation>用这块显卡的计算能力和支持它的 CUDA 重新构建（RTX 50 需要 sm_120 和 CUDA 12.8），并更新驱动。</translation>
    </message>
    <message>
        <source>Bazel found no complete Xcode, so the toolchain that it made has no {name}.</source>
        <translation>Bazel 没有找到完整的 Xcode，因此它生成的工具链没有 {name}。</translation>
    </message>
    <message>
        <source>Bazel asks for the SDK {name}, which this Xcode does not have.</source>
        <translation>Bazel 要求 SDK {name}，而这个 Xcode 没有。</translation>
    </message>
    <message>
        <source>The Android NDK or SDK is not configured, or is a version that this Bazel cannot use.</source>
        <translation>Android NDK 或 SDK 未配置，或其版本无法被这个 Bazel 使用。</translation>
    </message>
    <message>
        <source>This Bazel does not read the release&apos;s toolchain files as they are meant, so its version is newer or older than the source expects.</source>
        <translation>这个 Bazel 没有按原意读取该版本的工具链文件，说明它比源码预期的更新或更旧。</translation>
    </message>
    <message>
        <source>Use the Bazel that this release was tested with, and run `bazel clean --expunge`.</source>
        <translation>使用此版本测试过的 Bazel，并运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>The build has no toolchain for {name} on this platform.</source>
        <translation>构建在此平台上没有适用于 {name} 的工具链。</translation>
    </message>
    <message>
        <source>Check --cpu and that the compiler is installed. If this release does not know your CPU, add it to the toolchain&apos;s definition or use a later release.</source>
        <translation>检查 --cpu 以及编译器是否已安装。如果此版本不认识您的 CPU，请把它加入工具链定义，或使用更新的版本。</translation>
    </message>
    <message>
        <source>A library&apos;s BUILD file chooses its {name} by platform, and has no case for this CPU or system.</source>
        <translation>某个库的 BUILD 文件按平台选择 {name}，其中没有针对这种 CPU 或系统的分支。</translation>
    </message>
    <message>
        <source>Give a --cpu that it lists, add a default condition to that select(), or leave the library out (XNNPACK: --define=tflite_with_xnnpack=false).</source>
        <translation>给出它列出的某个 --cpu，或为该 select() 加上默认条件，或去掉该库（XNNPACK：--define=tflite_with_xnnpack=false）。</translation>
    </message>
    <message>
        <source>Two of the command&apos;s options select different {name} for one rule.</source>
        <translation>命令中的两个选项为同一条规则选择了不同的 {name}。</translation>
    </message>
    <message>
        <source>Drop one of the two configurations that the message lists. If you asked for neither, use the Bazel that this release was tested with.</source>
        <translation>去掉消息列出的两种配置之一。如果两者都不是您要求的，请使用此版本测试过的 Bazel。</translation>
    </message>
    <message>
        <source>This Bazel does not know {name}, so its version is newer or older than the source expects.</source>
        <translation>这个 Bazel 不认识 {name}，说明它比源码预期的更新或更旧。</translation>
    </message>
    <message>
        <source>Use the Bazel version in .bazelversion, for example through Bazelisk, and run `bazel clean --expunge`.</source>
        <translation>使用 .bazelversion 中的 Bazel 版本（例如通过 Bazelisk），并运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>The build files and this Bazel disagree about {name}, so the Bazel version is newer or older than the source expects.</source>
        <translation>构建文件与这个 Bazel 对 {name} 不一致，说明 Bazel 比源码预期的更新或更旧。</translation>
    </message>
    <message>
        <source>The build files use Starlark that this Bazel does not accept, so the Bazel version is newer or older than the source expects.</source>
        <translation>构建文件使用了这个 Bazel 不接受的 Starlark，说明 Bazel 比源码预期的更新或更旧。</translation>
    </message>
    <message>
        <source>The checkout has not been configured, or what that generated is out of date.</source>
        <translation>源码尚未配置，或配置生成的内容已过时。</translation>
    </message>
    <message>
        <source>{name} was not generated, so the configuration does not fit this source or this command.</source>
        <translation>{name} 没有生成，说明配置与这份源码或这条命令不匹配。</translation>
    </message>
    <message>
        <source>Configure again in this release&apos;s own way, with the same accelerator as the command, and run `bazel clean --expunge`.</source>
        <translation>按此版本自己的方式、用与命令相同的加速器重新配置，并运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>A BUILD file uses {name}, which is not visible to it.</source>
        <translation>某个 BUILD 文件使用了对它不可见的 {name}。</translation>
    </message>
    <message>
        <source>Add --check_visibility=false to bazel_flags, and check that Bazel is the version in .bazelversion.</source>
        <translation>在 bazel_flags 中加入 --check_visibility=false，并检查 Bazel 是否为 .bazelversion 中的版本。</translation>
    </message>
    <message>
        <source>A folder of headers that the configuration copies is empty or missing, usually CUDA&apos;s, ROCm&apos;s or Python&apos;s.</source>
        <translation>配置要复制的某个头文件夹为空或不存在，通常是 CUDA、ROCm 或 Python 的。</translation>
    </message>
    <message>
        <source>Install the development files of the part that the line names, check its path, and configure again.</source>
        <translation>安装该行所指部件的开发文件，检查其路径，然后重新配置。</translation>
    </message>
    <message>
        <source>conda-forge&apos;s Bazel expects its files to be dated nine years ahead, and they have lost those dates.</source>
        <translation>conda-forge 的 Bazel 要求其文件日期在九年之后，而这些日期已丢失。</translation>
    </message>
    <message>
        <source>Run `find {folder} -type f -exec touch -m -d &apos;+10 years&apos; {} +`.</source>
        <translation>运行 `find {folder} -type f -exec touch -m -d &apos;+10 years&apos; {} +`。</translation>
    </message>
    <message>
        <source>The files that Bazel has unpacked for itself were changed or removed.</source>
        <translation>Bazel 为自己解包的文件被改动或删除了。</translation>
    </message>
    <message>
        <source>Delete {folder}, and Bazel unpacks them again.</source>
        <translation>删除 {folder}，Bazel 会重新解包。</translation>
    </message>
    <message>
        <source>What Bazel has stored no longer fits the machine, or was damaged.</source>
        <translation>Bazel 保存的内容已不适合本机，或已损坏。</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge`, or delete Bazel&apos;s working folder, and configure again. Keep that folder on a local disk.</source>
        <translation>运行 `bazel clean --expunge` 或删除 Bazel 的工作文件夹，然后重新配置。请把该文件夹放在本地磁盘上。</translation>
    </message>
    <message>
        <source>A patch does not fit the files that it is for.</source>
        <translation>补丁与它所针对的文件不匹配。</translation>
    </message>
    <message>
        <source>Use the archive and the patch of one release, check out without changing line ends, and run `bazel clean --expunge`.</source>
        <translation>使用同一版本的压缩包和补丁，检出时不要改变换行符，并运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>The build may not write or run {name}.</source>
        <translation>构建无权写入或运行 {name}。</translation>
    </message>
    <message>
        <source>Give your user that right, for example after a build as root, or move the build to a disk that allows writing and running.</source>
        <translation>给您的用户该权限（例如在以 root 构建之后），或把构建移到允许写入和运行的磁盘上。</translation>
    </message>
    <message>
        <source>The build has reached the limit on open files.</source>
        <translation>构建达到了打开文件数的上限。</translation>
    </message>
    <message>
        <source>Raise it with `ulimit -n`, or run fewer jobs.</source>
        <translation>用 `ulimit -n` 提高上限，或减少任务数。</translation>
    </message>
    <message>
        <source>A command line is longer than the system allows.</source>
        <translation>某条命令行超出了系统允许的长度。</translation>
    </message>
    <message>
        <source>Use shorter paths for the checkout and bazel_root, and a smaller environment.</source>
        <translation>为源码和 bazel_root 使用更短的路径，并精简环境变量。</translation>
    </message>
    <message>
        <source>A compiler was killed, which the kernel does when memory runs out.</source>
        <translation>某个编译器被杀死了；内存耗尽时内核会这样做。</translation>
    </message>
    <message>
        <source>The compiler has run into a bug of its own.</source>
        <translation>编译器遇到了自身的缺陷。</translation>
    </message>
    <message>
        <source>Choose another version of that compiler; for nvcc, another CUDA.</source>
        <translation>选择该编译器的另一个版本；如果是 nvcc，则换一个 CUDA。</translation>
    </message>
    <message>
        <source>Install it, or put its folder on the build&apos;s PATH, then resume.</source>
        <translation>安装它，或把它的文件夹加入构建的 PATH，然后继续。</translation>
    </message>
    <message>
        <source>{name} is not among the headers that this compile can see: a rule lacks a dependency, or an include path is missing.</source>
        <translation>{name} 不在这次编译可见的头文件之中：某条规则缺少依赖，或缺少包含路径。</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge` and configure again. If it stays, add the library that has it to the rule&apos;s deps, or its folder to the include path.</source>
        <translation>运行 `bazel clean --expunge` 并重新配置。如果仍然如此，把包含它的库加入规则的 deps，或把其文件夹加入包含路径。</translation>
    </message>
    <message>
        <source>The code refuses this compiler or platform, and says: {name}</source>
        <translation>代码拒绝这个编译器或平台，并给出：{name}</translation>
    </message>
    <message>
        <source>Meet that condition, or leave out the library that sets it.</source>
        <translation>满足该条件，或去掉提出该条件的库。</translation>
    </message>
    <message>
        <source>The bundled protobuf does not fit the headers that it is compiled with, which are probably those of another protobuf.</source>
        <translation>内置的 protobuf 与编译它所用的头文件不匹配，这些头文件很可能来自另一个 protobuf。</translation>
    </message>
    <message>
        <source>The error is in the system&apos;s {file}, so the compiler&apos;s libraries or the SDK are newer or older than this release expects.</source>
        <translation>错误出在系统的 {file}，说明编译器的库或 SDK 比此版本预期的更新或更旧。</translation>
    </message>
    <message>
        <source>Use the compiler that this release was tested with, and headers of the same age.</source>
        <translation>使用此版本测试过的编译器，以及同时期的头文件。</translation>
    </message>
    <message>
        <source>nvcc rejects {file}, so this CUDA or its host compiler is not one that the code was written for.</source>
        <translation>nvcc 拒绝 {file}，说明这个 CUDA 或其主机编译器不是代码所针对的。</translation>
    </message>
    <message>
        <source>This compiler rejects {file}. Either it is not one that the release was tested with, or this commit is broken.</source>
        <translation>这个编译器拒绝 {file}。要么该版本没有用它测试过，要么这个提交本身有问题。</translation>
    </message>
    <message>
        <source>Use the tested compiler, and the latest patch release rather than a development commit.</source>
        <translation>使用测试过的编译器，并用最新的补丁版本而不是开发中的提交。</translation>
    </message>
    <message>
        <source>No library that is linked or loaded defines {name}. Its own is left out, or was built with other flags or another Bazel.</source>
        <translation>被链接或加载的库都没有定义 {name}。它所属的库被漏掉了，或是用别的选项或别的 Bazel 构建的。</translation>
    </message>
    <message>
        <source>Link the library that has it, and build everything afresh with one compiler, one set of flags and the Bazel in .bazelversion.</source>
        <translation>链接包含它的库，并用同一个编译器、同一组选项和 .bazelversion 中的 Bazel 全部重新构建。</translation>
    </message>
    <message>
        <source>A program that the build had just made crashed while it ran for {name}.</source>
        <translation>构建刚生成的一个程序在为 {name} 运行时崩溃了。</translation>
    </message>
    <message>
        <source>Use the tested compiler without extra optimization flags, and keep other copies of protobuf and TensorFlow out of the search paths.</source>
        <translation>使用测试过的编译器且不加额外的优化选项，并且不要让 protobuf 和 TensorFlow 的其他副本出现在搜索路径中。</translation>
    </message>
    <message>
        <source>A build file uses {name} without loading it. Either this commit is broken, or it was written for another Bazel.</source>
        <translation>某个构建文件未加载就使用了 {name}。要么这个提交有问题，要么它是为别的 Bazel 编写的。</translation>
    </message>
    <message>
        <source>Use a clean checkout of one release with the Bazel in .bazelversion, run `bazel clean --expunge`, and configure again.</source>
        <translation>使用某个版本的干净源码和 .bazelversion 中的 Bazel，运行 `bazel clean --expunge`，然后重新配置。</translation>
    </message>
    <message>
        <source>The build asks for {name}, which this source does not have: the command, the configuration and the checkout are not of one release.</source>
        <translation>构建要求 {name}，而这份源码没有它：命令、配置和源码不属于同一个版本。</translation>
    </message>
    <message>
        <source>Leave --config=monolithic and USE_PYWRAP_RULES out.</source>
        <translation>去掉 --config=monolithic 和 USE_PYWRAP_RULES。</translation>
    </message>
    <message>
        <source>On ARM, the bundled Abseil includes arm_neon.h in GPU code, and nvcc cannot read that header.</source>
        <translation>在 ARM 上，内置的 Abseil 在 GPU 代码中包含 arm_neon.h，而 nvcc 无法读取该头文件。</translation>
    </message>
    <message>
        <source>Let Clang compile the GPU code, or patch Abseil&apos;s config.h so that it leaves NEON off under nvcc.</source>
        <translation>让 Clang 编译 GPU 代码，或修补 Abseil 的 config.h，使其在 nvcc 下不启用 NEON。</translation>
    </message>
    <message>
        <source>On POWER, nvcc 10 and older do not know the __ieee128 that glibc 2.26 and later use.</source>
        <translation>在 POWER 上，nvcc 10 及更早版本不认识 glibc 2.26 及以上版本使用的 __ieee128。</translation>
    </message>
    <message>
        <source>Use CUDA 11 or later, or have nvcc pass -mno-float128 to GCC.</source>
        <translation>使用 CUDA 11 或更高版本，或让 nvcc 把 -mno-float128 传给 GCC。</translation>
    </message>
    <message>
        <source>The BUILD file of the bundled libpng leaves out its sources for POWER.</source>
        <translation>内置 libpng 的 BUILD 文件漏掉了它针对 POWER 的源文件。</translation>
    </message>
    <message>
        <source>Add the sources in libpng&apos;s powerpc folder to third_party/png.BUILD, or use a later release.</source>
        <translation>把 libpng 的 powerpc 文件夹中的源文件加入 third_party/png.BUILD，或使用更新的版本。</translation>
    </message>
    <message>
        <source>GCC 10.3 crashes in &lt;chrono&gt; when nvcc drives it.</source>
        <translation>由 nvcc 调用时，GCC 10.3 会在 &lt;chrono&gt; 中崩溃。</translation>
    </message>
    <message>
        <source>Use GCC 9 as the host compiler.</source>
        <translation>使用 GCC 9 作为主机编译器。</translation>
    </message>
    <message>
        <source>The package wheel 0.40 and later rejects how this release writes its requirement of tensorflow-io-gcs-filesystem.</source>
        <translation>wheel 包 0.40 及以上版本不接受此版本对 tensorflow-io-gcs-filesystem 依赖的写法。</translation>
    </message>
    <message>
        <source>Install &apos;wheel&lt;0.40&apos; into the chosen Python.</source>
        <translation>在所选 Python 中安装 &apos;wheel&lt;0.40&apos;。</translation>
    </message>
    <message>
        <source>zlib&apos;s site removes each release when the next comes out, and the mirror has failed too.</source>
        <translation>zlib 网站在新版本发布时会移除旧版本，而镜像也失败了。</translation>
    </message>
    <message>
        <source>Download the archive from zlib.net/fossils into a --distdir folder, or use a later patch release.</source>
        <translation>从 zlib.net/fossils 把压缩包下载到 --distdir 文件夹，或使用更新的补丁版本。</translation>
    </message>
    <message>
        <source>The linker of Xcode 14.1 and 14.2 cannot read the largest library of this release.</source>
        <translation>Xcode 14.1 和 14.2 的链接器无法读取此版本最大的库。</translation>
    </message>
    <message>
        <source>Update Xcode to 14.3 or later.</source>
        <translation>把 Xcode 更新到 14.3 或更高版本。</translation>
    </message>
    <message>
        <source>it needs cuDNN 8 and there is none for CUDA 13</source>
        <translation>它需要 cuDNN 8，而 CUDA 13 没有对应的版本</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Python wheel</source>
        <translation>Python wheel</translation>
    </message>
    <message>
        <source>For pip install and import tensorflow.</source>
        <translation>用于 pip install 和 import tensorflow。</translation>
    </message>
    <message>
        <source>libtensorflow, the C library</source>
        <translation>libtensorflow（C 库）</translation>
    </message>
    <message>
        <source>For C, and for the bindings of Go, Rust, Java and others.</source>
        <translation>用于 C，以及 Go、Rust、Java 等语言的绑定。</translation>
    </message>
    <message>
        <source>C++ library</source>
        <translation>C++ 库</translation>
    </message>
    <message>
        <source>libtensorflow_cc with its headers, to load and run models from C++.</source>
        <translation>libtensorflow_cc 及其头文件，用于在 C++ 中加载和运行模型。</translation>
    </message>
    <message>
        <source>TensorFlow Lite C library</source>
        <translation>TensorFlow Lite C 库</translation>
    </message>
    <message>
        <source>The small runtime for .tflite models, with a stable interface.</source>
        <translation>用于 .tflite 模型的小型运行时，接口稳定。</translation>
    </message>
    <message>
        <source>TensorFlow Lite C++ library</source>
        <translation>TensorFlow Lite C++ 库</translation>
    </message>
    <message>
        <source>The same runtime with its whole C++ interface.</source>
        <translation>同一运行时，带完整的 C++ 接口。</translation>
    </message>
    <message>
        <source>TensorFlow Lite benchmark tool</source>
        <translation>TensorFlow Lite 基准测试工具</translation>
    </message>
    <message>
        <source>benchmark_model, which times a .tflite model on a device.</source>
        <translation>benchmark_model，用于在设备上测量 .tflite 模型的耗时。</translation>
    </message>
    <message>
        <source>My own Bazel targets</source>
        <translation>我自己的 Bazel 目标</translation>
    </message>
    <message>
        <source>Any labels. Their output files are saved.</source>
        <translation>任意标签。其输出文件会被保存。</translation>
    </message>
    <message>
        <source>The labels to build, such as //tensorflow/core:framework.</source>
        <translation>要构建的标签，例如 //tensorflow/core:framework。</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行平台</translation>
    </message>
    <message>
        <source>For another system, Bazel uses the toolchain that the release names. Android needs the NDK.</source>
        <translation>面向其他系统时，Bazel 使用该版本指定的工具链。Android 需要 NDK。</translation>
    </message>
    <message>
        <source>This kind of machine</source>
        <translation>与本机同类的机器</translation>
    </message>
    <message>
        <source>64-bit ARM Linux</source>
        <translation>64 位 ARM Linux</translation>
    </message>
    <message>
        <source>32-bit ARM Linux</source>
        <translation>32 位 ARM Linux</translation>
    </message>
    <message>
        <source>Android on 64-bit ARM</source>
        <translation>64 位 ARM 上的 Android</translation>
    </message>
    <message>
        <source>Android on 32-bit ARM</source>
        <translation>32 位 ARM 上的 Android</translation>
    </message>
    <message>
        <source>Android on x86-64, as in the emulator</source>
        <translation>x86-64 上的 Android（如模拟器）</translation>
    </message>
    <message>
        <source>The build runs this Python, and a wheel is made for it.</source>
        <translation>构建会运行这个 Python，wheel 也是为它生成的。</translation>
    </message>
    <message>
        <source>Which kind of processor the result can compute on.</source>
        <translation>产物可以在哪类处理器上计算。</translation>
    </message>
    <message>
        <source>The result runs only on these AMD chips. Each one adds build time.</source>
        <translation>产物只能在这些 AMD 芯片上运行。每多一种都会增加构建时间。</translation>
    </message>
    <message>
        <source>Which CPUs the result must run on.</source>
        <translation>产物必须能在哪些 CPU 上运行。</translation>
    </message>
    <message>
        <source>For older systems, the code is compiled against their C library. auditwheel confirms and tags such a wheel.</source>
        <translation>面向较旧的系统时，代码针对它们的 C 库编译。auditwheel 会确认并标记这样的 wheel。</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The labels or patterns that a test run runs.</source>
        <translation>测试运行所执行的标签或模式。</translation>
    </message>
    <message>
        <source>Test filter</source>
        <translation>测试过滤器</translation>
    </message>
    <message>
        <source>Runs only the cases of each test that match this pattern.</source>
        <translation>每个测试只运行与此模式匹配的用例。</translation>
    </message>
    <message>
        <source>Verify the result</source>
        <translation>验证产物</translation>
    </message>
    <message>
        <source>Use it once, away from the build, and check what it computes.</source>
        <translation>在构建目录之外使用一次，并检查其计算结果。</translation>
    </message>
    <message>
        <source>Keep Bazel ready</source>
        <translation>保持 Bazel 就绪</translation>
    </message>
    <message>
        <source>For this many minutes after a build, the next one starts at once; 0 for never. It is kept only while memory is plentiful.</source>
        <translation>构建结束后的这么多分钟内，下一次构建会立即开始；0 表示不保持。仅在内存充足时保持。</translation>
    </message>
    <message>
        <source>A kernel for NEON&apos;s {name} extension is compiled without the flags that enable it.</source>
        <translation>针对 NEON {name} 扩展的内核在编译时没有启用该扩展的选项。</translation>
    </message>
    <message>
        <source>Use a later release, or leave XNNPACK out with --define=tflite_with_xnnpack=false. On 32-bit ARM, try --copt=-mfp16-format=ieee first.</source>
        <translation>使用更新的版本，或用 --define=tflite_with_xnnpack=false 去掉 XNNPACK。在 32 位 ARM 上，先试试 --copt=-mfp16-format=ieee。</translation>
    </message>
    <message>
        <source>From 2.14, TensorFlow needs the repository @{name}, which only its own WORKSPACE file sets up, and this workspace uses TensorFlow without it.</source>
        <translation>从 2.14 起，TensorFlow 需要仓库 @{name}，它只由其自身的 WORKSPACE 文件建立，而这个工作区在没有它的情况下使用 TensorFlow。</translation>
    </message>
    <message>
        <source>Copy the Python part of that release&apos;s WORKSPACE into yours, ahead of TensorFlow&apos;s other parts.</source>
        <translation>把该版本 WORKSPACE 中的 Python 部分复制到您的文件中，放在 TensorFlow 的其他部分之前。</translation>
    </message>
    <message>
        <source>The BUILD file in use for {name} lacks what the release asks of it. That happens when it is taken from the system, since upstream no longer keeps those files up.</source>
        <translation>{name} 所用的 BUILD 文件缺少该版本需要的内容。从系统获取它时会出现这种情况，因为上游已不再维护这些文件。</translation>
    </message>
    <message>
        <source>Take {name} out of system_libs (TF_SYSTEM_LIBS), or add what is missing to its file in third_party/systemlibs.</source>
        <translation>把 {name} 从 system_libs（TF_SYSTEM_LIBS）中去掉，或在 third_party/systemlibs 中它的文件里补上缺少的内容。</translation>
    </message>
    <message>
        <source>The installed {part} keeps {name} in another folder than this release expects, so two rules copy it.</source>
        <translation>已安装的 {part} 把 {name} 放在与此版本预期不同的文件夹中，导致两条规则都复制它。</translation>
    </message>
    <message>
        <source>Use the version that the release was made for, or a later release.</source>
        <translation>使用该版本所针对的那一版，或更新的版本。</translation>
    </message>
    <message>
        <source>A BUILD file names {name}, which the checkout lacks: either the checkout is incomplete, or this commit is broken.</source>
        <translation>某个 BUILD 文件提到了 {name}，而源码中没有它：要么源码不完整，要么这个提交有问题。</translation>
    </message>
    <message>
        <source>Look for deleted files with `git status`. If there are none, use a release or a neighbouring commit.</source>
        <translation>用 `git status` 查找被删除的文件。如果没有，请改用某个正式版本或相邻的提交。</translation>
    </message>
    <message>
        <source>./configure could not read the version of this Clang, which is usually a wrapper such as ccache, and crashed.</source>
        <translation>./configure 无法读取这个 Clang 的版本（它通常是 ccache 之类的包装程序），因而崩溃。</translation>
    </message>
    <message>
        <source>Give the path of the real Clang, or let tfwizard configure the checkout.</source>
        <translation>给出真正的 Clang 的路径，或让 tfwizard 来配置源码。</translation>
    </message>
    <message>
        <source>The headers of Python {name} are not installed.</source>
        <translation>Python {name} 的头文件未安装。</translation>
    </message>
    <message>
        <source>Install python{name}-dev, or choose a Python that has its headers.</source>
        <translation>安装 python{name}-dev，或选择带头文件的 Python。</translation>
    </message>
    <message>
        <source>The constant {name} is declared but never defined, which before C++17 only an optimized build hides.</source>
        <translation>常量 {name} 只有声明而没有定义；在 C++17 之前，只有优化构建才能掩盖这一点。</translation>
    </message>
    <message>
        <source>Build with optimization, or define the constant in its .cc file.</source>
        <translation>开启优化进行构建，或在其 .cc 文件中定义该常量。</translation>
    </message>
    <message>
        <source>Bazel needs the user&apos;s name, and this environment has none, as in a container with an unknown user id.</source>
        <translation>Bazel 需要用户名，而这个环境没有，例如在用户 ID 未知的容器中。</translation>
    </message>
    <message>
        <source>Set the variable USER to any name.</source>
        <translation>把变量 USER 设为任意名称。</translation>
    </message>
    <message>
        <source>This git is too old for {name}, which Bazel uses to fetch a repository.</source>
        <translation>这个 git 太旧，不支持 Bazel 获取仓库时使用的 {name}。</translation>
    </message>
    <message>
        <source>Install git 2 or later.</source>
        <translation>安装 git 2 或更高版本。</translation>
    </message>
    <message>
        <source>A flag names {name} by its absolute path, which Bazel accepts only for the compiler&apos;s own folders.</source>
        <translation>某个选项用绝对路径指定了 {name}，而 Bazel 只接受编译器自己的文件夹使用绝对路径。</translation>
    </message>
    <message>
        <source>Take that -I or -isystem out of the flags and of CFLAGS, or pass the folder with --action_env=CPATH.</source>
        <translation>从选项和 CFLAGS 中去掉该 -I 或 -isystem，或用 --action_env=CPATH 传入该文件夹。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; reaches the compiler as one argument, though it is two.</source>
        <translation>“{name}”作为一个参数传给了编译器，而它其实是两个。</translation>
    </message>
    <message>
        <source>Give each word its own flag, or write a linker&apos;s flag as -Wl,FIRST,SECOND.</source>
        <translation>每个词单独作为一个选项，或把链接器选项写成 -Wl,FIRST,SECOND。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>The server or container that builds, as `tfwizard-cli host` lists them. Without one, this machine does.</source>
        <translation>执行构建的服务器或容器，名称见 `tfwizard-cli host`。未指定时由本机构建。</translation>
    </message>
    <message>
        <source>The code bends a rule of C++, which this GCC enforces and the compiler that it was written with did not.</source>
        <translation>代码违反了一条 C++ 规则；此 GCC 会强制执行该规则，而编写它时所用的编译器不会。</translation>
    </message>
    <message>
        <source>Add --cxxopt=-fpermissive and --host_cxxopt=-fpermissive to bazel_flags, or build with Clang or a later release.</source>
        <translation>请将 --cxxopt=-fpermissive 和 --host_cxxopt=-fpermissive 加入 bazel_flags，或改用 Clang 或更新的版本构建。</translation>
    </message>
    <message>
        <source>The code needs C++{name}, and either a flag selects an older standard or the compiler is too old for it.</source>
        <translation>代码需要 C++{name}，但某个标志选择了较旧的标准，或编译器太旧。</translation>
    </message>
    <message>
        <source>Add --cxxopt=-std=c++{name} and the same --host_cxxopt to bazel_flags, or choose a newer compiler.</source>
        <translation>请将 --cxxopt=-std=c++{name} 及相同的 --host_cxxopt 加入 bazel_flags，或选择较新的编译器。</translation>
    </message>
    <message>
        <source>This GCC compiles C as C89 unless it is told otherwise.</source>
        <translation>除非另行指定，此 GCC 会按 C89 编译 C 代码。</translation>
    </message>
    <message>
        <source>Add --conlyopt=-std=gnu11 and --host_conlyopt=-std=gnu11 to bazel_flags, or choose a newer compiler.</source>
        <translation>请将 --conlyopt=-std=gnu11 和 --host_conlyopt=-std=gnu11 加入 bazel_flags，或选择较新的编译器。</translation>
    </message>
    <message>
        <source>This compiler takes C for C23, which the bundled code predates.</source>
        <translation>此编译器按 C23 处理 C 代码，而捆绑的代码早于该标准。</translation>
    </message>
    <message>
        <source>Add --conlyopt=-std=gnu17 and --host_conlyopt=-std=gnu17 to bazel_flags, or use an older compiler.</source>
        <translation>请将 --conlyopt=-std=gnu17 和 --host_conlyopt=-std=gnu17 加入 bazel_flags，或使用较旧的编译器。</translation>
    </message>
    <message>
        <source>The code uses C++ that this compiler is too old to handle.</source>
        <translation>代码使用的 C++ 特性是此编译器因太旧而无法处理的。</translation>
    </message>
    <message>
        <source>Choose a newer compiler, best the one that this release was tested with.</source>
        <translation>请选择较新的编译器，最好是此版本测试时所用的。</translation>
    </message>
    <message>
        <source>The module was compiled against the headers of another Python than the one that loads it, which lacks {name}.</source>
        <translation>编译该模块所用的 Python 头文件与加载它的 Python 不同，后者缺少 {name}。</translation>
    </message>
    <message>
        <source>Import it with the Python that it was built for, or name this Python in the configuration, run `bazel clean --expunge` and build again.</source>
        <translation>请用构建时所针对的 Python 导入，或在配置中指定此 Python，运行 `bazel clean --expunge` 后重新构建。</translation>
    </message>
    <message>
        <source>One of TensorFlow&apos;s libraries needs {name} from another, and the one that is loaded is probably of another version or build.</source>
        <translation>TensorFlow 的一个库需要另一个库中的 {name}，而已加载的库可能来自其他版本或构建。</translation>
    </message>
    <message>
        <source>Take other copies of libtensorflow_framework off LD_LIBRARY_PATH and out of /usr/local/lib, and install the wheel into a fresh environment.</source>
        <translation>请从 LD_LIBRARY_PATH 和 /usr/local/lib 中移除其他的 libtensorflow_framework，并把 wheel 安装到全新的环境中。</translation>
    </message>
    <message>
        <source>The Android NDK&apos;s version or API level does not fit this release.</source>
        <translation>Android NDK 的版本或 API 级别与此版本不符。</translation>
    </message>
    <message>
        <source>A rule asks for OpenMP or another library of Linux, which Apple&apos;s toolchain does not have.</source>
        <translation>某条规则需要 OpenMP 或其他 Linux 库，而 Apple 的工具链没有。</translation>
    </message>
    <message>
        <source>Leave --config=mkl out, or take -fopenmp, -lgomp and -lrt out of that rule. Homebrew&apos;s llvm and libomp have OpenMP.</source>
        <translation>请去掉 --config=mkl，或从该规则中删除 -fopenmp、-lgomp 和 -lrt。Homebrew 的 llvm 和 libomp 带有 OpenMP。</translation>
    </message>
    <message>
        <source>The compiler was given the bare word &quot;{name}&quot;, usually as the answer to ./configure&apos;s question on optimization flags.</source>
        <translation>编译器收到了单独的词“{name}”，这通常是对 ./configure 优化标志问题的回答。</translation>
    </message>
    <message>
        <source>Configure again, and give whole flags such as -march=native there, or nothing.</source>
        <translation>请重新配置，并在该处给出 -march=native 这样的完整标志，或留空。</translation>
    </message>
    <message>
        <source>This compiler does not know {name}: it is older than that CPU, or is a compiler for another kind of CPU.</source>
        <translation>此编译器不认识 {name}：它比该 CPU 旧，或是针对另一类 CPU 的编译器。</translation>
    </message>
    <message>
        <source>Choose a newer compiler, or leave {name} out of the flags.</source>
        <translation>请选择较新的编译器，或从标志中去掉 {name}。</translation>
    </message>
    <message>
        <source>The compiler or its assembler is too old for {name}, which XNNPACK builds whatever the CPU.</source>
        <translation>编译器或其汇编器太旧，不支持 {name}，而 XNNPACK 在任何 CPU 上都会构建它。</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_{set}=false to bazel_flags, or use a newer compiler and binutils.</source>
        <translation>请将 --define=xnn_enable_{set}=false 加入 bazel_flags，或使用较新的编译器和 binutils。</translation>
    </message>
    <message>
        <source>The GPU compiler does not know {name}: it is older than that architecture, or so new that it has dropped it.</source>
        <translation>GPU 编译器不认识 {name}：它比该架构旧，或已新到不再支持该架构。</translation>
    </message>
    <message>
        <source>Take {name} out of the chosen capabilities, or use a CUDA, Clang or ROCm that has it.</source>
        <translation>请从所选计算能力中去掉 {name}，或使用支持它的 CUDA、Clang 或 ROCm。</translation>
    </message>
    <message>
        <source>This CUDA is newer than the release, and its fatbinary no longer takes {name}.</source>
        <translation>此 CUDA 比该版本新，其 fatbinary 不再接受 {name}。</translation>
    </message>
    <message>
        <source>Delete that option from third_party/nccl/build_defs.bzl.tpl, or build with --config=nonccl, or use the CUDA that this release was tested with.</source>
        <translation>请从 third_party/nccl/build_defs.bzl.tpl 中删除该选项，或用 --config=nonccl 构建，或使用此版本测试时所用的 CUDA。</translation>
    </message>
    <message>
        <source>The build looks for {name}, and this CUDA, which is newer than the release, numbers or places its libraries otherwise.</source>
        <translation>构建在查找 {name}，而此 CUDA 比该版本新，库的编号或位置有所不同。</translation>
    </message>
    <message>
        <source>Link the installed library to that name, or use the CUDA that this release was tested with, or a later release.</source>
        <translation>请把已安装的库链接为该名称，或使用此版本测试时所用的 CUDA，或改用更新的版本。</translation>
    </message>
    <message>
        <source>The build finds no {name} of the version that it asks for: {part} is missing, lies in a folder that is not searched, or is of another version.</source>
        <translation>构建找不到所需版本的 {name}：{part} 缺失、位于未被搜索的文件夹中，或版本不同。</translation>
    </message>
    <message>
        <source>Install the development files of the {part} that this release was tested with, and list their folder in cuda_paths (TF_CUDA_PATHS), with /usr if the system&apos;s packages hold them.</source>
        <translation>请安装此版本测试时所用 {part} 的开发文件，并把其文件夹列入 cuda_paths（TF_CUDA_PATHS）；若它们来自系统包，请加上 /usr。</translation>
    </message>
    <message>
        <source>CUDA&apos;s programs and libraries are not under one folder, as with the distribution&apos;s own package.</source>
        <translation>CUDA 的程序和库不在同一文件夹下，发行版自带的包就是如此。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s toolkit into /usr/local/cuda, and name that folder first in cuda_paths (TF_CUDA_PATHS).</source>
        <translation>请把 NVIDIA 的工具包安装到 /usr/local/cuda，并在 cuda_paths（TF_CUDA_PATHS）中将其列在首位。</translation>
    </message>
    <message>
        <source>The build cannot read a version out of the {part} header that it has found, which is another file of that name or of an unexpected version.</source>
        <translation>构建无法从找到的 {part} 头文件中读出版本，它是另一个同名文件，或版本出乎预期。</translation>
    </message>
    <message>
        <source>Name the toolkit&apos;s own folder in the configuration, and use the version that this release was tested with.</source>
        <translation>请在配置中指定工具包自己的文件夹，并使用此版本测试时所用的版本。</translation>
    </message>
    <message>
        <source>XLA compiles GPU code at run time, and cannot find CUDA&apos;s libdevice or ptxas.</source>
        <translation>XLA 在运行时编译 GPU 代码，但找不到 CUDA 的 libdevice 或 ptxas。</translation>
    </message>
    <message>
        <source>Install CUDA&apos;s nvcc package, set XLA_FLAGS=--xla_gpu_cuda_data_dir to the folder that holds nvvm, and put its bin folder on PATH.</source>
        <translation>请安装 CUDA 的 nvcc 包，将 XLA_FLAGS=--xla_gpu_cuda_data_dir 设为包含 nvvm 的文件夹，并把其 bin 文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>XLA cannot find ROCm&apos;s device libraries.</source>
        <translation>XLA 找不到 ROCm 的设备库。</translation>
    </message>
    <message>
        <source>Install rocm-device-libs, and set ROCM_PATH to ROCm&apos;s folder.</source>
        <translation>请安装 rocm-device-libs，并将 ROCM_PATH 设为 ROCm 的文件夹。</translation>
    </message>
    <message>
        <source>The NVIDIA driver that is loaded is older than this CUDA needs, or than its own libraries.</source>
        <translation>已加载的 NVIDIA 驱动比此 CUDA 所需的旧，或比它自己的库旧。</translation>
    </message>
    <message>
        <source>Update the driver and restart the machine, or build with an older CUDA.</source>
        <translation>请更新驱动并重启机器，或用较旧的 CUDA 构建。</translation>
    </message>
    <message>
        <source>TensorFlow was compiled against cuDNN {name}, and loads cuDNN {found}.</source>
        <translation>TensorFlow 是针对 cuDNN {name} 编译的，却加载了 cuDNN {found}。</translation>
    </message>
    <message>
        <source>Install cuDNN {name} or a later one of that major version, first on LD_LIBRARY_PATH, or build against {found}.</source>
        <translation>请安装 cuDNN {name} 或同一主版本中更新的版本并置于 LD_LIBRARY_PATH 首位，或针对 {found} 构建。</translation>
    </message>
    <message>
        <source>Give one -march that includes that set, such as -march=native or on ARM -march=armv8-a+crypto. If the set is enabled only in part, drop your own -m flags or use a later release.</source>
        <translation>请给出一个包含该指令集的 -march，例如 -march=native，ARM 上为 -march=armv8-a+crypto。若该指令集只启用了一部分，请去掉您自己的 -m 标志或改用更新的版本。</translation>
    </message>
    <message>
        <source>The bundled BoringSSL does not know this kind of CPU.</source>
        <translation>捆绑的 BoringSSL 不认识此类 CPU。</translation>
    </message>
    <message>
        <source>Use the system&apos;s OpenSSL by adding boringssl to system_libs (TF_SYSTEM_LIBS), or add this CPU to its base.h.</source>
        <translation>请把 boringssl 加入 system_libs（TF_SYSTEM_LIBS）以使用系统的 OpenSSL，或把此 CPU 加入其 base.h。</translation>
    </message>
    <message>
        <source>The bundled {part} is written for another kind of CPU, or for a newer compiler.</source>
        <translation>捆绑的 {part} 是为另一类 CPU 或较新的编译器编写的。</translation>
    </message>
    <message>
        <source>Leave it out by adding {flag} to bazel_flags, or use a later release.</source>
        <translation>请将 {flag} 加入 bazel_flags 以排除它，或改用更新的版本。</translation>
    </message>
    <message>
        <source>{name} is generated by the build, so it lies under bazel-bin and not in the source.</source>
        <translation>{name} 由构建生成，因此位于 bazel-bin 下，而不在源码中。</translation>
    </message>
    <message>
        <source>Build //tensorflow:install_headers, and give your compiler bazel-bin/tensorflow/include.</source>
        <translation>请构建 //tensorflow:install_headers，并把 bazel-bin/tensorflow/include 提供给编译器。</translation>
    </message>
    <message>
        <source>{name} belongs to a library that TensorFlow bundles, and this compile is not given that library&apos;s folder.</source>
        <translation>{name} 属于 TensorFlow 捆绑的某个库，而此次编译未获得该库的文件夹。</translation>
    </message>
    <message>
        <source>For your own code, add the include folder of the wheel or of //tensorflow:install_headers. Within the build, take that library out of system_libs, or add it to the rule&apos;s deps.</source>
        <translation>对于您自己的代码，请添加 wheel 或 //tensorflow:install_headers 的 include 文件夹。在构建内部，请从 system_libs 中去掉该库，或将其加入规则的 deps。</translation>
    </message>
    <message>
        <source>The GPU compiler cannot read the system&apos;s C or C++ headers, which are newer than it supports.</source>
        <translation>GPU 编译器无法读取系统的 C 或 C++ 头文件，它们比其支持的版本新。</translation>
    </message>
    <message>
        <source>Use the headers of an older GCC, or a newer CUDA and Clang.</source>
        <translation>请使用较旧 GCC 的头文件，或较新的 CUDA 和 Clang。</translation>
    </message>
    <message>
        <source>Xcode&apos;s licence has not been accepted.</source>
        <translation>尚未接受 Xcode 的许可协议。</translation>
    </message>
    <message>
        <source>Run `sudo xcodebuild -license accept`, then `bazel clean --expunge`.</source>
        <translation>请运行 `sudo xcodebuild -license accept`，然后运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>The C and C++ headers that declare {name} are found in the wrong order, or come from two SDKs.</source>
        <translation>声明 {name} 的 C 和 C++ 头文件查找顺序有误，或来自两个 SDK。</translation>
    </message>
    <message>
        <source>Unset CPATH and SDKROOT, take old headers out of /usr/local/include, select one Xcode, and run `bazel clean --expunge`.</source>
        <translation>请取消 CPATH 和 SDKROOT，移除 /usr/local/include 中的旧头文件，选定一个 Xcode，并运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>The file {name} is taken for the standard header &lt;version&gt;, since its folder is on the include path.</source>
        <translation>文件 {name} 被当成了标准头文件 &lt;version&gt;，因为其文件夹在包含路径中。</translation>
    </message>
    <message>
        <source>Rename that file, or use a later release.</source>
        <translation>请重命名该文件，或改用更新的版本。</translation>
    </message>
    <message>
        <source>{name} asks for an executable stack, which glibc 2.41 and later refuse.</source>
        <translation>{name} 要求可执行栈，而 glibc 2.41 及更高版本会拒绝。</translation>
    </message>
    <message>
        <source>Run `patchelf --clear-execstack` on it, or link with --linkopt=-Wl,-z,noexecstack.</source>
        <translation>请对它运行 `patchelf --clear-execstack`，或用 --linkopt=-Wl,-z,noexecstack 链接。</translation>
    </message>
    <message>
        <source>{name} is registered twice, because the process holds two copies of LLVM, protobuf or TensorFlow.</source>
        <translation>{name} 被注册了两次，因为进程中有两份 LLVM、protobuf 或 TensorFlow。</translation>
    </message>
    <message>
        <source>Link only one copy: build with --config=monolithic or without system_libs, and keep other copies out of the environment.</source>
        <translation>请只链接一份：用 --config=monolithic 或不用 system_libs 构建，并确保环境中没有其他副本。</translation>
    </message>
    <message>
        <source>The linker has dropped the parts of TensorFlow that register themselves.</source>
        <translation>链接器丢弃了 TensorFlow 中会自行注册的部分。</translation>
    </message>
    <message>
        <source>Link libtensorflow_cc with -Wl,--no-as-needed, or a static library with -Wl,--whole-archive.</source>
        <translation>请用 -Wl,--no-as-needed 链接 libtensorflow_cc，或用 -Wl,--whole-archive 链接静态库。</translation>
    </message>
    <message>
        <source>The code needs {name} from the libstdc++ of its compiler, and the older {file} is what is loaded.</source>
        <translation>代码需要其编译器的 libstdc++ 中的 {name}，而加载的是较旧的 {file}。</translation>
    </message>
    <message>
        <source>Put the newer libstdc++ first on LD_LIBRARY_PATH, or update conda&apos;s libstdcxx-ng. Bazel hides that variable from the build&apos;s own tools, so there pass it with --action_env and --host_action_env, or add --host_linkopt=-static-libstdc++.</source>
        <translation>请把较新的 libstdc++ 放在 LD_LIBRARY_PATH 首位，或更新 conda 的 libstdcxx-ng。Bazel 会对构建自身的工具隐藏该变量，因此需用 --action_env 和 --host_action_env 传入，或添加 --host_linkopt=-static-libstdc++。</translation>
    </message>
    <message>
        <source>The loader refuses {name} or cannot find it: the wheel was built for another kind of CPU, or is incomplete.</source>
        <translation>加载器拒绝或找不到 {name}：该 wheel 是为另一类 CPU 构建的，或不完整。</translation>
    </message>
    <message>
        <source>Check that file with `file`, and build the wheel for this machine.</source>
        <translation>请用 `file` 检查该文件，并为本机构建 wheel。</translation>
    </message>
    <message>
        <source>The loader cannot find {name}: that version of the library is not installed, or its folder is not searched.</source>
        <translation>加载器找不到 {name}：该版本的库未安装，或其文件夹未被搜索。</translation>
    </message>
    <message>
        <source>Install that very version, and put its folder into ld.so.conf or on LD_LIBRARY_PATH. Within a build, pass that on with --action_env; without a driver, link libcuda.so.1 to CUDA&apos;s stub.</source>
        <translation>请安装该确切版本，并把其文件夹加入 ld.so.conf 或 LD_LIBRARY_PATH。在构建中请用 --action_env 传入；若没有驱动，请把 libcuda.so.1 链接到 CUDA 的 stub。</translation>
    </message>
    <message>
        <source>{name} belongs to the bundled AWS library, whose BUILD file leaves out its sources for this platform.</source>
        <translation>{name} 属于捆绑的 AWS 库，其 BUILD 文件遗漏了此平台的源文件。</translation>
    </message>
    <message>
        <source>Add --config=noaws to bazel_flags, or give that file&apos;s select() the sources for Linux.</source>
        <translation>请将 --config=noaws 加入 bazel_flags，或在该文件的 select() 中给出 Linux 的源文件。</translation>
    </message>
    <message>
        <source>A tool of the build fails to link on {name}, which happens when Bazel 1.0 or later orders the libraries of an older release otherwise.</source>
        <translation>构建的某个工具在 {name} 处链接失败，这发生在 Bazel 1.0 及更高版本改变旧版本库的顺序时。</translation>
    </message>
    <message>
        <source>Add --noincompatible_do_not_split_linking_cmdline to bazel_flags, or use the Bazel that this release was tested with.</source>
        <translation>请将 --noincompatible_do_not_split_linking_cmdline 加入 bazel_flags，或使用此版本测试时所用的 Bazel。</translation>
    </message>
    <message>
        <source>Your program needs {name}, and TensorFlow&apos;s libraries are not on its link line, or were built with another C++ ABI.</source>
        <translation>您的程序需要 {name}，而 TensorFlow 的库不在其链接命令中，或是用另一种 C++ ABI 构建的。</translation>
    </message>
    <message>
        <source>Packaging misses {name}: the build has not finished since the source changed, or another Bazel has laid out its files otherwise.</source>
        <translation>打包时缺少 {name}：源码更改后构建尚未完成，或另一个 Bazel 以不同方式放置了文件。</translation>
    </message>
    <message>
        <source>Build the packaging target again without errors, with the Bazel that this release was tested with, and run the script from the top of the checkout.</source>
        <translation>请用此版本测试时所用的 Bazel 重新无误地构建打包目标，并在源码目录顶层运行脚本。</translation>
    </message>
    <message>
        <source>Another package named enum hides the one that TensorFlow needs.</source>
        <translation>另一个名为 enum 的包遮蔽了 TensorFlow 需要的那个。</translation>
    </message>
    <message>
        <source>On Python 3, uninstall enum and enum34. On Python 2, uninstall enum and install enum34.</source>
        <translation>在 Python 3 上请卸载 enum 和 enum34。在 Python 2 上请卸载 enum 并安装 enum34。</translation>
    </message>
    <message>
        <source>The protobuf package that Python loads is of another version than the one that generated TensorFlow&apos;s code.</source>
        <translation>Python 加载的 protobuf 包与生成 TensorFlow 代码的版本不同。</translation>
    </message>
    <message>
        <source>Uninstall every copy of protobuf, and install the version that the release&apos;s setup.py names.</source>
        <translation>请卸载所有 protobuf，再安装该版本 setup.py 中指定的版本。</translation>
    </message>
    <message>
        <source>A package asks for {name}, which the installed version lacks: TensorFlow and the packages around it, such as Keras, Estimator or Addons, are not of one release.</source>
        <translation>某个包需要 {name}，而已安装的版本没有：TensorFlow 与 Keras、Estimator 或 Addons 等周边包不属于同一版本。</translation>
    </message>
    <message>
        <source>Install the versions of those packages that match TensorFlow&apos;s, best in a fresh environment.</source>
        <translation>请安装与 TensorFlow 匹配的这些包的版本，最好在全新的环境中。</translation>
    </message>
    <message>
        <source>The Python that runs has no TensorFlow.</source>
        <translation>正在运行的 Python 没有 TensorFlow。</translation>
    </message>
    <message>
        <source>Install the wheel with `python -m pip install`, using that same Python.</source>
        <translation>请用同一个 Python 通过 `python -m pip install` 安装 wheel。</translation>
    </message>
    <message>
        <source>jaxlib {name} does not fit the installed jax.</source>
        <translation>jaxlib {name} 与已安装的 jax 不匹配。</translation>
    </message>
    <message>
        <source>Install jax from the checkout that jaxlib was built from.</source>
        <translation>请从构建 jaxlib 所用的源码目录安装 jax。</translation>
    </message>
    <message>
        <source>./configure refuses the value of {name}, from the environment or from a script&apos;s answers.</source>
        <translation>./configure 拒绝了 {name} 的值，该值来自环境或脚本的回答。</translation>
    </message>
    <message>
        <source>Correct or unset {name}, or let tfwizard configure the checkout.</source>
        <translation>请更正或取消 {name}，或让 tfwizard 配置源码目录。</translation>
    </message>
    <message>
        <source>pip may not change the packages of this Python, which the system has installed.</source>
        <translation>此 Python 由系统安装，pip 不得更改它的包。</translation>
    </message>
    <message>
        <source>Install into a virtual environment, or pass --ignore-installed for the one package.</source>
        <translation>请安装到虚拟环境中，或只对该包使用 --ignore-installed。</translation>
    </message>
    <message>
        <source>The wheel&apos;s requirements contradict those of another package.</source>
        <translation>该 wheel 的依赖要求与另一个包的相冲突。</translation>
    </message>
    <message>
        <source>Install into a fresh environment, or loosen the requirement that pip names.</source>
        <translation>请安装到全新的环境中，或放宽 pip 指出的那项要求。</translation>
    </message>
    <message>
        <source>The wheel is for Python {python} on {name}, and this pip belongs to another Python or platform, or is too old for that tag.</source>
        <translation>该 wheel 适用于 {name} 上的 Python {python}，而此 pip 属于其他 Python 或平台，或太旧而不认识该标签。</translation>
    </message>
    <message>
        <source>Run `python -m pip install` with the Python that it was built for, after upgrading pip. `pip debug --verbose` lists the tags that it accepts.</source>
        <translation>请先升级 pip，再用构建时所针对的 Python 运行 `python -m pip install`。`pip debug --verbose` 会列出它接受的标签。</translation>
    </message>
    <message>
        <source>On ARM boards this is usually the OpenBLAS of NumPy 1.19.5, which misjudges the CPU.</source>
        <translation>在 ARM 开发板上，这通常是 NumPy 1.19.5 的 OpenBLAS 误判了 CPU。</translation>
    </message>
    <message>
        <source>Set OPENBLAS_CORETYPE=ARMV8, or install another NumPy. If it stays, build for this CPU.</source>
        <translation>请设置 OPENBLAS_CORETYPE=ARMV8，或安装其他版本的 NumPy。若问题依旧，请为此 CPU 构建。</translation>
    </message>
    <message>
        <source>Install the full Xcode and select it with xcode-select. Remove --macos_sdk_version, or give one that `xcodebuild -showsdks` lists. Then run `bazel clean --expunge`.</source>
        <translation>请安装完整的 Xcode 并用 xcode-select 选定。去掉 --macos_sdk_version，或给出 `xcodebuild -showsdks` 列出的版本。然后运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>This source wants Bazel {name}, and another version is what runs.</source>
        <translation>此源码要求 Bazel {name}，而运行的是另一个版本。</translation>
    </message>
    <message>
        <source>Install Bazel {name}, or Bazelisk, which fetches the right one.</source>
        <translation>请安装 Bazel {name}，或安装会自动获取正确版本的 Bazelisk。</translation>
    </message>
    <message>
        <source>This release has the other packaging target: build_pip_package up to 2.16, and wheel after that.</source>
        <translation>此版本使用另一个打包目标：2.16 及以前是 build_pip_package，之后是 wheel。</translation>
    </message>
    <message>
        <source>Build that target of //tensorflow/tools/pip_package, or let tfwizard choose it.</source>
        <translation>请构建 //tensorflow/tools/pip_package 的该目标，或让 tfwizard 来选择。</translation>
    </message>
    <message>
        <source>No rc file that Bazel has read defines --config={name}: the checkout is not configured, this release has no such configuration, or this Bazel does not read its tools/bazel.rc.</source>
        <translation>Bazel 读取的 rc 文件都没有定义 --config={name}：源码目录尚未配置，或此版本没有该配置，或此 Bazel 不读取其 tools/bazel.rc。</translation>
    </message>
    <message>
        <source>Run ./configure at the top of the checkout with the Bazel that the release was tested with, or leave --config={name} out.</source>
        <translation>请在源码目录顶层用该版本测试时所用的 Bazel 运行 ./configure，或去掉 --config={name}。</translation>
    </message>
    <message>
        <source>The command was started outside the checkout.</source>
        <translation>该命令是在源码目录之外启动的。</translation>
    </message>
    <message>
        <source>Change to the folder that holds WORKSPACE, and run it there.</source>
        <translation>请切换到包含 WORKSPACE 的文件夹，并在那里运行。</translation>
    </message>
    <message>
        <source>A wheel with CUDA must be built without linking CUDA&apos;s libraries in.</source>
        <translation>带 CUDA 的 wheel 在构建时不能把 CUDA 的库链接进去。</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel to the command.</source>
        <translation>请在命令中加上 --config=cuda_wheel。</translation>
    </message>
    <message>
        <source>This Bazel takes its limits on memory and cores in another form.</source>
        <translation>此 Bazel 以另一种形式接受内存和核心数限制。</translation>
    </message>
    <message>
        <source>Use --local_ram_resources and --local_cpu_resources with Bazel 0.23 to 6, and --local_resources=memory=MB from Bazel 7.</source>
        <translation>Bazel 0.23 至 6 请使用 --local_ram_resources 和 --local_cpu_resources，Bazel 7 起请使用 --local_resources=memory=MB。</translation>
    </message>
    <message>
        <source>Run its configure script again, or let tfwizard configure it.</source>
        <translation>请重新运行其 configure 脚本，或让 tfwizard 来配置。</translation>
    </message>
    <message>
        <source>The folder of Python&apos;s or NumPy&apos;s headers is empty or missing.</source>
        <translation>Python 或 NumPy 的头文件文件夹为空或不存在。</translation>
    </message>
    <message>
        <source>Install the development package of this very Python, and NumPy, then run `bazel clean --expunge`.</source>
        <translation>请安装此 Python 的开发包以及 NumPy，然后运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>The Java that runs Bazel is too old, or too cut down, for this server&apos;s encryption.</source>
        <translation>运行 Bazel 的 Java 太旧或过于精简，不支持此服务器的加密方式。</translation>
    </message>
    <message>
        <source>Use an official Bazel, which brings its own Java, or download the archive by hand into a --distdir folder.</source>
        <translation>请使用自带 Java 的官方 Bazel，或手动把压缩包下载到 --distdir 文件夹。</translation>
    </message>
    <message>
        <source>Bazel&apos;s working folder is on a network disk, where its locks and deletions do not work.</source>
        <translation>Bazel 的工作文件夹位于网络磁盘上，其加锁和删除操作在那里无法正常工作。</translation>
    </message>
    <message>
        <source>Set bazel_root (--output_user_root) to a folder on a local disk.</source>
        <translation>请将 bazel_root（--output_user_root）设为本地磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>Bazel cannot write a file of an archive, perhaps because its locale cannot spell the name.</source>
        <translation>Bazel 无法写入压缩包中的某个文件，可能是其区域设置无法表示该文件名。</translation>
    </message>
    <message>
        <source>Set LC_ALL=C.UTF-8, run `bazel shutdown`, and check that the disk has room.</source>
        <translation>请设置 LC_ALL=C.UTF-8，运行 `bazel shutdown`，并确认磁盘还有空间。</translation>
    </message>
    <message>
        <source>Bazel cannot reach its own server on this machine.</source>
        <translation>Bazel 无法连接到本机上它自己的服务器。</translation>
    </message>
    <message>
        <source>Take localhost out of the proxy&apos;s and the firewall&apos;s reach, unset LD_PRELOAD, and keep bazel_root on a local disk.</source>
        <translation>请让 localhost 不经过代理和防火墙，取消 LD_PRELOAD，并把 bazel_root 放在本地磁盘上。</translation>
    </message>
    <message>
        <source>The build has reached the limit on processes or on memory.</source>
        <translation>构建已达到进程数或内存的上限。</translation>
    </message>
    <message>
        <source>Run fewer jobs, or raise `ulimit -u`.</source>
        <translation>请减少作业数，或提高 `ulimit -u`。</translation>
    </message>
    <message>
        <source>{name} is generated, and this commit&apos;s BUILD files do not make it or do not give it to this rule.</source>
        <translation>{name} 是生成的文件，而此提交的 BUILD 文件没有生成它，或没有把它提供给此规则。</translation>
    </message>
    <message>
        <source>Use a release or a later commit, or add the rule that generates it to the deps.</source>
        <translation>请使用正式版本或更新的提交，或把生成它的规则加入 deps。</translation>
    </message>
    <message>
        <source>The bundled {part} does not compile with this compiler on this platform.</source>
        <translation>捆绑的 {part} 在此平台上无法用此编译器编译。</translation>
    </message>
    <message>
        <source>Leave it out by adding {flag} to bazel_flags, or use the tested compiler or a later release.</source>
        <translation>请将 {flag} 加入 bazel_flags 以排除它，或使用经过测试的编译器或更新的版本。</translation>
    </message>
    <message>
        <source>The bundled Eigen&apos;s vector code ({name}) does not compile with this compiler and these CPU flags.</source>
        <translation>捆绑的 Eigen 的向量代码（{name}）无法用此编译器和这些 CPU 标志编译。</translation>
    </message>
    <message>
        <source>Choose a CPU target without that instruction set, or a newer compiler, or a later release, which has a newer Eigen.</source>
        <translation>请选择不含该指令集的 CPU 目标，或较新的编译器，或带有较新 Eigen 的更新版本。</translation>
    </message>
    <message>
        <source>The error is in the C++ library&apos;s {file}: that library does not fit this compiler, or is newer or older than the code expects.</source>
        <translation>错误出在 C++ 库的 {file} 中：该库与此编译器不匹配，或比代码预期的新或旧。</translation>
    </message>
    <message>
        <source>Use the compiler that this release was tested with. Clang takes the newest GCC&apos;s library unless --gcc-install-dir names another.</source>
        <translation>请使用此版本测试时所用的编译器。除非用 --gcc-install-dir 另行指定，Clang 会使用最新 GCC 的库。</translation>
    </message>
    <message>
        <source>GCC rejects {file}. Upstream tests with one compiler only, which is Clang from 2.13, so code that other versions of GCC refuse gets in.</source>
        <translation>GCC 拒绝了 {file}。上游只用一种编译器测试（2.13 起为 Clang），因此会混入其他版本 GCC 不接受的代码。</translation>
    </message>
    <message>
        <source>Build with Clang or with the GCC that this release was tested with, or take the fix from a later release.</source>
        <translation>请用 Clang 或此版本测试时所用的 GCC 构建，或从更新的版本中取得修复。</translation>
    </message>
    <message>
        <source>{name} cannot handle the files of this link, which another linker may.</source>
        <translation>{name} 无法处理此次链接的文件，其他链接器也许可以。</translation>
    </message>
    <message>
        <source>Choose another linker with --linkopt=-fuse-ld=lld, gold or bfd, or a newer version of this one.</source>
        <translation>请用 --linkopt=-fuse-ld=lld、gold 或 bfd 选择其他链接器，或使用它的较新版本。</translation>
    </message>
    <message>
        <source>A script of the build uses {name} without defining it. Either this commit is broken, or the script is for another Python.</source>
        <translation>构建的某个脚本使用了未定义的 {name}。要么此提交有问题，要么该脚本是为其他 Python 编写的。</translation>
    </message>
    <message>
        <source>Use a release or a later commit, with a Python that it was tested with.</source>
        <translation>请使用正式版本或更新的提交，并配合其测试时所用的 Python。</translation>
    </message>
    <message>
        <source>{name} could not be downloaded from any of its addresses.</source>
        <translation>无法从任何地址下载 {name}。</translation>
    </message>
    <message>
        <source>Check the connection and https_proxy and resume, or download it by hand into a --distdir folder.</source>
        <translation>请检查网络连接和 https_proxy 后继续，或手动把它下载到 --distdir 文件夹。</translation>
    </message>
    <message>
        <source>Bazel rejects a rule in {file}, most often because it is another version than the source expects.</source>
        <translation>Bazel 拒绝了 {file} 中的一条规则，多半是因为其版本与源码预期的不同。</translation>
    </message>
    <message>
        <source>GCC ends with status 4 when its compiler dies, most often because memory ran out.</source>
        <translation>GCC 的编译进程意外终止时会以状态 4 退出，多半是因为内存耗尽。</translation>
    </message>
    <message>
        <source>Run fewer jobs or add swap. If the same file fails again, choose another version of the compiler.</source>
        <translation>请减少作业数或增加交换空间。若同一文件再次失败，请选择其他版本的编译器。</translation>
    </message>
    <message>
        <source>This file fails to compile against NumPy 1.19 or later.</source>
        <translation>此文件无法针对 NumPy 1.19 或更高版本编译。</translation>
    </message>
    <message>
        <source>Install &apos;numpy&lt;1.19&apos; into the chosen Python, and run `bazel clean`.</source>
        <translation>请在所选 Python 中安装 &apos;numpy&lt;1.19&apos;，并运行 `bazel clean`。</translation>
    </message>
    <message>
        <source>This link most often fails because Bazel 1.0 or later orders the libraries of an older release otherwise.</source>
        <translation>此次链接失败多半是因为 Bazel 1.0 及更高版本改变了旧版本库的顺序。</translation>
    </message>
    <message>
        <source>The configuration of CUDA has failed, most often because a part is missing or of another version.</source>
        <translation>CUDA 配置失败，多半是因为某个组件缺失或版本不同。</translation>
    </message>
    <message>
        <source>Check the paths and versions of CUDA, cuDNN and TensorRT, and configure again.</source>
        <translation>请检查 CUDA、cuDNN 和 TensorRT 的路径与版本，然后重新配置。</translation>
    </message>
    <message>
        <source>This release&apos;s profiler uses TF_CUPTI_HAS_CHANNEL_ID, which it defines only for CUDA 11.6 and later.</source>
        <translation>此版本的分析器使用了 TF_CUPTI_HAS_CHANNEL_ID，但只在 CUDA 11.6 及更高版本中定义它。</translation>
    </message>
    <message>
        <source>Use CUDA 11.6 or later, or define that name as 0 in cupti_tracer.cc.</source>
        <translation>请使用 CUDA 11.6 或更高版本，或在 cupti_tracer.cc 中把该名称定义为 0。</translation>
    </message>
    <message>
        <source>This release&apos;s Eigen claims an atan for POWER&apos;s vectors of doubles, and has none.</source>
        <translation>此版本的 Eigen 声称为 POWER 的双精度向量提供 atan，实际却没有。</translation>
    </message>
    <message>
        <source>Patch Eigen with its commit 886aad13, or use a later release.</source>
        <translation>请用 Eigen 的提交 886aad13 打补丁，或改用更新的版本。</translation>
    </message>
    <message>
        <source>The wheel lets pip take a later Keras, which registers the same metrics as TensorFlow&apos;s own copy.</source>
        <translation>该 wheel 允许 pip 选用较新的 Keras，而它会注册与 TensorFlow 自带副本相同的指标。</translation>
    </message>
    <message>
        <source>Install the Keras with TensorFlow&apos;s own minor version.</source>
        <translation>请安装与 TensorFlow 次版本号相同的 Keras。</translation>
    </message>
    <message>
        <source>This release calls hip/bin/hipcc, and newer ROCm packages have hipcc only in bin.</source>
        <translation>此版本调用 hip/bin/hipcc，而较新的 ROCm 包只在 bin 中提供 hipcc。</translation>
    </message>
    <message>
        <source>Link hip/bin/hipcc to bin/hipcc in ROCm&apos;s folder, or use a later release.</source>
        <translation>请在 ROCm 文件夹中把 hip/bin/hipcc 链接到 bin/hipcc，或改用更新的版本。</translation>
    </message>
    <message>
        <source>The rules that link the libraries&apos; names call GNU&apos;s realpath, which macOS lacks.</source>
        <translation>为库名创建链接的规则会调用 GNU 的 realpath，而 macOS 没有。</translation>
    </message>
    <message>
        <source>Install coreutils with Homebrew, and put its gnubin folder first on PATH.</source>
        <translation>请用 Homebrew 安装 coreutils，并把其 gnubin 文件夹放在 PATH 首位。</translation>
    </message>
    <message>
        <source>Remote jobs</source>
        <translation>远程作业数</translation>
    </message>
    <message>
        <source>How many actions the remote executor takes at once. They come on top of the jobs on this machine.</source>
        <translation>远程执行器同时处理的动作数，不计入本机的作业数。</translation>
    </message>
    <message>
        <source>Check the connection and https_proxy, then resume. On a machine without a network, download the archives elsewhere and give Bazel their folder with --distdir.</source>
        <translation>请检查网络连接和 https_proxy 后继续。在没有网络的机器上，请在别处下载压缩包，并用 --distdir 把其文件夹告知 Bazel。</translation>
    </message>
    <message>
        <source>The ops do not find even TensorFlow&apos;s OpKernel, so they are probably not linked with libtensorflow_framework.</source>
        <translation>这些算子连 TensorFlow 的 OpKernel 都找不到，可能没有链接 libtensorflow_framework。</translation>
    </message>
    <message>
        <source>Link them with the flags of tf.sysconfig.get_link_flags(), placed after the source files.</source>
        <translation>请使用 tf.sysconfig.get_link_flags() 的标志链接，并把它们放在源文件之后。</translation>
    </message>
    <message>
        <source>The ops were built with CUDA and need {name}, which neither they nor the installed TensorFlow bring along.</source>
        <translation>这些算子是用 CUDA 构建的，需要 {name}，而它们和已安装的 TensorFlow 都没有提供。</translation>
    </message>
    <message>
        <source>Install a TensorFlow with CUDA, or link the ops with -lcudart, or build them without CUDA.</source>
        <translation>请安装带 CUDA 的 TensorFlow，或用 -lcudart 链接算子，或不用 CUDA 构建它们。</translation>
    </message>
    <message>
        <source>Bazel looked for Python on its PATH, probably because the configuration names none, and found nothing.</source>
        <translation>Bazel 在其 PATH 中查找 Python（可能因为配置中未指定），但没有找到。</translation>
    </message>
    <message>
        <source>Pass --repo_env=PYTHON_BIN_PATH= with the full path of Python, or install python-is-python3.</source>
        <translation>请传入 --repo_env=PYTHON_BIN_PATH= 并给出 Python 的完整路径，或安装 python-is-python3。</translation>
    </message>
    <message>
        <source>{file} is not a whole wheel, as happens when it was cut short while being written or copied.</source>
        <translation>{file} 不是完整的 wheel，写入或复制被中断时会出现这种情况。</translation>
    </message>
    <message>
        <source>Check it with `unzip -t`, and copy or build it again.</source>
        <translation>请用 `unzip -t` 检查，并重新复制或构建。</translation>
    </message>
    <message>
        <source>The LLVM inside this wheel takes the machine for another architecture, as happens when a wheel is cross-compiled.</source>
        <translation>此 wheel 中的 LLVM 把本机当成了另一种架构，交叉编译的 wheel 会出现这种情况。</translation>
    </message>
    <message>
        <source>Build it on a machine of the architecture that will run it, or use another release.</source>
        <translation>请在与运行环境架构相同的机器上构建，或改用其他版本。</translation>
    </message>
    <message>
        <source>The file that was generated for Android is malformed, which happens when only one of the NDK and the SDK is configured.</source>
        <translation>为 Android 生成的文件格式有误，只配置了 NDK 和 SDK 之一时会出现这种情况。</translation>
    </message>
    <message>
        <source>Configure again with both the NDK and the SDK.</source>
        <translation>请同时指定 NDK 和 SDK 重新配置。</translation>
    </message>
    <message>
        <source>Bazel itself has failed, or its version could not be checked, which usually means that it is not the version for this source.</source>
        <translation>Bazel 自身出错，或无法检查其版本，这通常说明它不是此源码所需的版本。</translation>
    </message>
    <message>
        <source>Use an official build of the Bazel that this release was tested with, and run `bazel clean --expunge`.</source>
        <translation>请使用此版本测试时所用 Bazel 的官方构建，并运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>A package that configure makes is not found: either the checkout has not been configured, or this Bazel looks for it elsewhere.</source>
        <translation>找不到由 configure 生成的某个包：要么源码目录尚未配置，要么此 Bazel 在别处查找它。</translation>
    </message>
    <message>
        <source>Run the configure script again, with the Bazel that this release was tested with.</source>
        <translation>请用此版本测试时所用的 Bazel 重新运行 configure 脚本。</translation>
    </message>
    <message>
        <source>A BUILD file names {name}, which this checkout lacks: either that file was written for another release, or this commit is broken.</source>
        <translation>某个 BUILD 文件引用了 {name}，而此源码目录中没有：要么该文件是为其他版本编写的，要么此提交有问题。</translation>
    </message>
    <message>
        <source>Use the TensorFlow branch that the BUILD file was written for, or a release or a neighbouring commit.</source>
        <translation>请使用该 BUILD 文件所针对的 TensorFlow 分支，或正式版本，或相邻的提交。</translation>
    </message>
    <message>
        <source>The installed TensorFlow&apos;s headers look for CUDA&apos;s {name} under third_party/gpus/cuda, which its wheel does not have.</source>
        <translation>已安装的 TensorFlow 的头文件在 third_party/gpus/cuda 下查找 CUDA 的 {name}，而其 wheel 中没有该文件夹。</translation>
    </message>
    <message>
        <source>In TensorFlow&apos;s include folder, make third_party/gpus/cuda a link to CUDA&apos;s folder.</source>
        <translation>请在 TensorFlow 的 include 文件夹中，把 third_party/gpus/cuda 建为指向 CUDA 文件夹的链接。</translation>
    </message>
    <message>
        <source>The installed TensorFlow has libtensorflow_framework under another name or in another folder than this build expects.</source>
        <translation>已安装的 TensorFlow 中，libtensorflow_framework 的名称或所在文件夹与此构建预期的不同。</translation>
    </message>
    <message>
        <source>Find it in the folder that tf.sysconfig.get_lib() names. Configure again with that Python, or link the expected name to that file.</source>
        <translation>请在 tf.sysconfig.get_lib() 给出的文件夹中找到它。用该 Python 重新配置，或把预期的名称链接到该文件。</translation>
    </message>
    <message>
        <source>Clang cannot find &lt;{name}&gt;. It takes the C++ headers of the newest GCC that is installed, and that GCC has none.</source>
        <translation>Clang 找不到 &lt;{name}&gt;。它使用已安装的最新 GCC 的 C++ 头文件，而该 GCC 没有这些头文件。</translation>
    </message>
    <message>
        <source>See which GCC `clang -v` selects, and install the g++ or libstdc++ development package of that version.</source>
        <translation>请用 `clang -v` 查看它选用哪个 GCC，并安装该版本的 g++ 或 libstdc++ 开发包。</translation>
    </message>
    <message>
        <source>The C++ library cannot reach the C library&apos;s {name}, because a flag or a variable has moved /usr/include forward in the search path.</source>
        <translation>C++ 库找不到 C 库的 {name}，因为某个标志或变量把 /usr/include 移到了搜索路径的前面。</translation>
    </message>
    <message>
        <source>Take -isystem /usr/include out of the flags, and unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH.</source>
        <translation>请从标志中去掉 -isystem /usr/include，并取消设置 CPATH、C_INCLUDE_PATH 和 CPLUS_INCLUDE_PATH。</translation>
    </message>
    <message>
        <source>The compiler cannot find the linker that the build asks for, which is usually lld or gold.</source>
        <translation>编译器找不到构建所要求的链接器，通常是 lld 或 gold。</translation>
    </message>
    <message>
        <source>Install lld in the version of your Clang, or binutils with gold, and put it on PATH.</source>
        <translation>请安装与 Clang 版本相同的 lld，或带 gold 的 binutils，并把它加入 PATH。</translation>
    </message>
    <message>
        <source>{name} is in Apple&apos;s CoreFoundation, which is not linked in.</source>
        <translation>{name} 位于 Apple 的 CoreFoundation 中，而它没有被链接进来。</translation>
    </message>
    <message>
        <source>Add --linkopt=-Wl,-framework,CoreFoundation to bazel_flags, and the same --host_linkopt.</source>
        <translation>请将 --linkopt=-Wl,-framework,CoreFoundation 加入 bazel_flags，并加上同样的 --host_linkopt。</translation>
    </message>
    <message>
        <source>The configuration names {name}, which this machine does not have.</source>
        <translation>配置中指定了 {name}，而这台机器上没有它。</translation>
    </message>
    <message>
        <source>Install it, or configure again with the path of one that exists. The release configurations of .bazelrc name paths in upstream&apos;s container.</source>
        <translation>请安装它，或用实际存在的路径重新配置。.bazelrc 中的发布配置使用的是上游容器中的路径。</translation>
    </message>
    <message>
        <source>The rules that fetch this release&apos;s own Python refuse to run as root.</source>
        <translation>用于获取此版本自带 Python 的规则拒绝以 root 身份运行。</translation>
    </message>
    <message>
        <source>Build as an ordinary user, or add ignore_root_user_error = True to python_register_toolchains.</source>
        <translation>请以普通用户身份构建，或在 python_register_toolchains 中加入 ignore_root_user_error = True。</translation>
    </message>
    <message>
        <source>Bazel takes &quot;{name}&quot; for a target. It is a placeholder from the instructions, or an option with the wrong dashes or a stray space.</source>
        <translation>Bazel 把“{name}”当成了目标。它是说明文档中的占位符，或是连字符有误、多了空格的选项。</translation>
    </message>
    <message>
        <source>Leave it out, or type the option with two plain hyphens and no brackets.</source>
        <translation>请去掉它，或用两个普通连字符输入该选项，且不带方括号。</translation>
    </message>
    <message>
        <source>{file} belongs to the support for oneDNN, which does not compile in this configuration.</source>
        <translation>{file} 属于 oneDNN 支持部分，它在此配置下无法编译。</translation>
    </message>
    <message>
        <source>Leave --config=mkl and its kin out, or use a later release.</source>
        <translation>请去掉 --config=mkl 及类似选项，或改用更新的版本。</translation>
    </message>
    <message>
        <source>{file} uses {name}, which nothing declares there. Either this commit is broken in your configuration, or a library is another version than the bundled one.</source>
        <translation>{file} 使用了 {name}，但那里没有它的声明。要么此提交在你的配置下有问题，要么某个库的版本与自带的不同。</translation>
    </message>
    <message>
        <source>Use the latest patch release or a later commit, with the bundled libraries, or add the missing #include to that file.</source>
        <translation>请使用最新的补丁版本或更新的提交，并使用自带的库，或在该文件中补上缺少的 #include。</translation>
    </message>
    <message>
        <source>Clang rejects {file} as GPU code, so this Clang, this CUDA and the release do not fit each other.</source>
        <translation>Clang 拒绝把 {file} 作为 GPU 代码编译，说明此 Clang、此 CUDA 与该版本互不匹配。</translation>
    </message>
    <message>
        <source>Let nvcc compile the GPU code, or use the Clang and the CUDA that this release was tested with.</source>
        <translation>请让 nvcc 编译 GPU 代码，或使用此版本测试过的 Clang 和 CUDA。</translation>
    </message>
    <message>
        <source>A rule of the configuration got nothing where it expected a path or a setting, so a program or a variable is missing.</source>
        <translation>某条配置规则在需要路径或设置的地方得到了空值，说明缺少某个程序或变量。</translation>
    </message>
    <message>
        <source>EGL&apos;s headers bring in X11&apos;s, whose macros, such as Status, clash with TensorFlow&apos;s names.</source>
        <translation>EGL 的头文件引入了 X11 的头文件，其中的宏（如 Status）与 TensorFlow 的名称冲突。</translation>
    </message>
    <message>
        <source>Add --copt=-DEGL_NO_X11 and --copt=-DMESA_EGL_NO_X11_HEADERS to bazel_flags.</source>
        <translation>在 bazel_flags 中加入 --copt=-DEGL_NO_X11 和 --copt=-DMESA_EGL_NO_X11_HEADERS。</translation>
    </message>
    <message>
        <source>The code uses std::{name}, which newer C++ standards and libraries have removed.</source>
        <translation>代码使用了 std::{name}，较新的 C++ 标准和库已将其移除。</translation>
    </message>
    <message>
        <source>Take your own -std flag out, or use a compiler of the release&apos;s time or a later release.</source>
        <translation>去掉您自己的 -std 标志，或使用与该版本同期的编译器或更高的版本。</translation>
    </message>
    <message>
        <source>The code takes absl::{name} and std::{name} for one type, which they are only when everything is compiled as C++17.</source>
        <translation>代码把 absl::{name} 和 std::{name} 当作同一类型，而只有全部按 C++17 编译时才是如此。</translation>
    </message>
    <message>
        <source>Add --cxxopt=-std=c++17 and the same --host_cxxopt to bazel_flags, and use the bundled Abseil.</source>
        <translation>在 bazel_flags 中加入 --cxxopt=-std=c++17 及相同的 --host_cxxopt，并使用自带的 Abseil。</translation>
    </message>
    <message>
        <source>The code uses {name}, which a flag of this compile switches off.</source>
        <translation>代码使用了 {name}，而此次编译的某个标志将其关闭。</translation>
    </message>
    <message>
        <source>Take -fno-exceptions and -fno-rtti out of your flags, or give that rule -fexceptions and -frtti.</source>
        <translation>从标志中去掉 -fno-exceptions 和 -fno-rtti，或为该规则加上 -fexceptions 和 -frtti。</translation>
    </message>
    <message>
        <source>{name} is in the NVIDIA driver&apos;s libcuda.so.1, which the linker cannot find, as in a container without a driver.</source>
        <translation>{name} 位于 NVIDIA 驱动的 libcuda.so.1 中，链接器找不到它，例如在没有驱动的容器中。</translation>
    </message>
    <message>
        <source>Link libcuda.so.1 to libcuda.so in CUDA&apos;s lib64/stubs, and pass that folder with --action_env=LD_LIBRARY_PATH.</source>
        <translation>在 CUDA 的 lib64/stubs 中把 libcuda.so.1 链接到 libcuda.so，并用 --action_env=LD_LIBRARY_PATH 传入该文件夹。</translation>
    </message>
    <message>
        <source>The module was compiled for another version of Python than the one that loads it.</source>
        <translation>该模块是为另一个 Python 版本编译的，与加载它的版本不同。</translation>
    </message>
    <message>
        <source>A prebuilt compiler needs lib{name}.so.5, and this system has only a later version.</source>
        <translation>预编译的编译器需要 lib{name}.so.5，而此系统只有更高的版本。</translation>
    </message>
    <message>
        <source>Install libtinfo5 and libncurses5, or ncurses-compat-libs, or use a newer compiler.</source>
        <translation>安装 libtinfo5 和 libncurses5（或 ncurses-compat-libs），或使用更新的编译器。</translation>
    </message>
    <message>
        <source>The code needs Android&apos;s API level {name}, and the build aims at a lower one.</source>
        <translation>代码需要 Android API 级别 {name}，而构建面向更低的级别。</translation>
    </message>
    <message>
        <source>Configure again with ANDROID_NDK_API_LEVEL={name}.</source>
        <translation>用 ANDROID_NDK_API_LEVEL={name} 重新配置。</translation>
    </message>
    <message>
        <source>The Android SDK&apos;s build tools are not of a version that this Bazel can use. Those from 31 on have no dx.</source>
        <translation>Android SDK 的构建工具不是此 Bazel 能用的版本。从 31 起不再包含 dx。</translation>
    </message>
    <message>
        <source>Install the build tools 30.0.3 with sdkmanager, or those that the message asks for, and configure again with them.</source>
        <translation>用 sdkmanager 安装 30.0.3 版构建工具（或消息所要求的版本），再用它重新配置。</translation>
    </message>
    <message>
        <source>{name} is a part of Android, and this compiler is not the NDK&apos;s.</source>
        <translation>{name} 属于 Android，而此编译器不是 NDK 的编译器。</translation>
    </message>
    <message>
        <source>Configure the NDK, and build with --config=android_arm64 or one of its kin. For another system, choose a target that is not Android&apos;s.</source>
        <translation>配置 NDK，并用 --config=android_arm64 或同类配置构建。若面向其他系统，请选择非 Android 的目标。</translation>
    </message>
    <message>
        <source>Configure again with the NDK that this release supports (r21e up to 2.14, r25b from 2.15), and an API level of 21 or more.</source>
        <translation>用此版本支持的 NDK（2.14 及以前用 r21e，2.15 起用 r25b）和 21 或更高的 API 级别重新配置。</translation>
    </message>
    <message>
        <source>{name} is given to both the C and the C++ compiler, and fits only one of them.</source>
        <translation>{name} 同时传给了 C 和 C++ 编译器，但只适用于其中之一。</translation>
    </message>
    <message>
        <source>Pass it with --cxxopt or --conlyopt, and not with --copt or among the optimization flags.</source>
        <translation>用 --cxxopt 或 --conlyopt 传递它，不要用 --copt，也不要放在优化标志中。</translation>
    </message>
    <message>
        <source>This release can download only the versions of {name} that it lists, and another one is asked for.</source>
        <translation>此版本只能下载它所列出的 {name} 版本，而所要求的是另一个。</translation>
    </message>
    <message>
        <source>Set HERMETIC_{name}_VERSION to one in the message&apos;s list, in full, or name an installed copy with LOCAL_{name}_PATH.</source>
        <translation>把 HERMETIC_{name}_VERSION 设为消息列表中的某个完整版本号，或用 LOCAL_{name}_PATH 指定已安装的副本。</translation>
    </message>
    <message>
        <source>nvcc cannot run its host compiler, or that compiler has no C++ part.</source>
        <translation>nvcc 无法运行其主机编译器，或该编译器缺少 C++ 部分。</translation>
    </message>
    <message>
        <source>Point GCC_HOST_COMPILER_PATH at a real GCC, and install the g++ of that same version.</source>
        <translation>把 GCC_HOST_COMPILER_PATH 指向真正的 GCC，并安装相同版本的 g++。</translation>
    </message>
    <message>
        <source>The compiler has run an assembler or a front end of another toolchain, which it found on PATH ({name}).</source>
        <translation>编译器运行了在 PATH 上找到的另一套工具链的汇编器或前端（{name}）。</translation>
    </message>
    <message>
        <source>Take other toolchains&apos; own folders off PATH, and install the g++ and binutils that belong to this compiler.</source>
        <translation>把其他工具链的文件夹从 PATH 中去掉，并安装与此编译器配套的 g++ 和 binutils。</translation>
    </message>
    <message>
        <source>A part of the build supports only little-endian CPUs, and this one is big-endian.</source>
        <translation>构建的某个部分只支持小端 CPU，而此 CPU 是大端的。</translation>
    </message>
    <message>
        <source>Leave out the part that the line names, or apply your platform&apos;s patches, or use a release that has been ported to it.</source>
        <translation>去掉该行所指的部分，或应用您平台的补丁，或使用已移植到该平台的版本。</translation>
    </message>
    <message>
        <source>The code assumes a 64-bit CPU, and this build is for a 32-bit one.</source>
        <translation>代码假定 CPU 是 64 位的，而此构建面向 32 位 CPU。</translation>
    </message>
    <message>
        <source>Build for a 64-bit system, or build only TensorFlow Lite.</source>
        <translation>为 64 位系统构建，或只构建 TensorFlow Lite。</translation>
    </message>
    <message>
        <source>{name} belongs to MKL, oneDNN or Arm&apos;s Compute Library, which this configuration asks for and the build does not provide.</source>
        <translation>{name} 属于 MKL、oneDNN 或 Arm Compute Library，此配置需要它，但构建并未提供。</translation>
    </message>
    <message>
        <source>The compiler does not find the macOS SDK, which holds &lt;{name}&gt;: Xcode or its command line tools are missing, or have changed.</source>
        <translation>编译器找不到包含 &lt;{name}&gt; 的 macOS SDK：Xcode 或其命令行工具缺失或已变更。</translation>
    </message>
    <message>
        <source>Run `xcode-select --install`, set SDKROOT to what `xcrun --show-sdk-path` prints, and run `bazel clean --expunge`.</source>
        <translation>运行 `xcode-select --install`，把 SDKROOT 设为 `xcrun --show-sdk-path` 的输出，再运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>The bundled libpng takes this Mac for a classic one, because newer versions of Clang define TARGET_OS_MAC.</source>
        <translation>自带的 libpng 把这台 Mac 当成了经典 Mac，因为较新的 Clang 定义了 TARGET_OS_MAC。</translation>
    </message>
    <message>
        <source>Add --copt=-fno-define-target-os-macros and the same --host_copt to bazel_flags, or use an older Xcode or a later release.</source>
        <translation>在 bazel_flags 中加入 --copt=-fno-define-target-os-macros 及相同的 --host_copt，或使用较旧的 Xcode 或更高的版本。</translation>
    </message>
    <message>
        <source>The generated schema and the FlatBuffers headers are of different versions.</source>
        <translation>生成的 schema 与 FlatBuffers 头文件的版本不同。</translation>
    </message>
    <message>
        <source>Use the FlatBuffers that this release bundles, and not the system&apos;s, or generate the schema again with your flatc.</source>
        <translation>使用此版本自带的 FlatBuffers 而不是系统的，或用您的 flatc 重新生成 schema。</translation>
    </message>
    <message>
        <source>protoc cannot find {name}, which happens when protobuf is taken from the system.</source>
        <translation>protoc 找不到 {name}，使用系统的 protobuf 时会出现这种情况。</translation>
    </message>
    <message>
        <source>Set PROTOBUF_INCLUDE_PATH to the include folder of that protobuf, or take it out of system_libs (TF_SYSTEM_LIBS).</source>
        <translation>把 PROTOBUF_INCLUDE_PATH 设为该 protobuf 的 include 文件夹，或将其从 system_libs（TF_SYSTEM_LIBS）中去掉。</translation>
    </message>
    <message>
        <source>The build finds no ROCm library {name}: it is not installed, or this ROCm has renamed or moved it.</source>
        <translation>构建找不到 ROCm 库 {name}：它未安装，或此 ROCm 已将其改名或移动。</translation>
    </message>
    <message>
        <source>Install it and set ROCM_PATH to ROCm&apos;s real folder, or use the release or the branch of AMD&apos;s fork that is made for this ROCm.</source>
        <translation>安装它并把 ROCM_PATH 设为 ROCm 的真实文件夹，或使用为此 ROCm 制作的版本或 AMD 分支。</translation>
    </message>
    <message>
        <source>The build aims at an older iOS than the code or this Xcode supports.</source>
        <translation>构建面向的 iOS 比代码或此 Xcode 所支持的更旧。</translation>
    </message>
    <message>
        <source>Raise it with --ios_minimum_os, to 12.0 or what the message names, and leave the 32-bit CPUs out.</source>
        <translation>用 --ios_minimum_os 把它提高到 12.0 或消息所指的版本，并去掉 32 位 CPU。</translation>
    </message>
    <message>
        <source>One step mixes Apple&apos;s platforms, such as macOS, iOS and the simulator.</source>
        <translation>某个步骤混用了 Apple 的平台，例如 macOS、iOS 和模拟器。</translation>
    </message>
    <message>
        <source>Build the framework&apos;s target for each platform with its own configuration, such as --config=ios_arm64 or --config=ios_sim_arm64.</source>
        <translation>为每个平台用各自的配置构建框架目标，例如 --config=ios_arm64 或 --config=ios_sim_arm64。</translation>
    </message>
    <message>
        <source>The package&apos;s own {name} is missing: Python has imported the source folder, or a package whose ops were never compiled.</source>
        <translation>缺少软件包自己的 {name}：Python 导入的是源码文件夹，或一个从未编译过算子的软件包。</translation>
    </message>
    <message>
        <source>Build the wheel with Bazel, install it, and start Python outside the checkout.</source>
        <translation>用 Bazel 构建 wheel 并安装，然后在源码目录之外启动 Python。</translation>
    </message>
    <message>
        <source>{name} is in LLVM&apos;s code for this CPU, which the release&apos;s BUILD files do not link in on this platform.</source>
        <translation>{name} 位于 LLVM 针对此 CPU 的代码中，而该版本的 BUILD 文件在此平台上没有链接它。</translation>
    </message>
    <message>
        <source>Add this CPU&apos;s CodeGen and AsmParser targets of @llvm-project to that rule&apos;s deps, or use a later release.</source>
        <translation>把 @llvm-project 中此 CPU 的 CodeGen 和 AsmParser 目标加入该规则的 deps，或使用更高的版本。</translation>
    </message>
    <message>
        <source>{name} belongs to the bundled {library}, whose BUILD file chooses its sources by platform, and probably leaves some out for this one.</source>
        <translation>{name} 属于自带的 {library}，其 BUILD 文件按平台选择源文件，很可能为此平台漏掉了一些。</translation>
    </message>
    <message>
        <source>Give Bazel the right --cpu, add this platform to that file&apos;s select(), or use a later release. For your own program, link {library} too.</source>
        <translation>给 Bazel 指定正确的 --cpu，把此平台加入该文件的 select()，或使用更高的版本。若是您自己的程序，请同时链接 {library}。</translation>
    </message>
    <message>
        <source>Link-time optimization has failed: the compiler, the linker and its plugin do not fit each other.</source>
        <translation>链接时优化失败：编译器、链接器及其插件互不匹配。</translation>
    </message>
    <message>
        <source>Take -flto out of the flags, or add --copt=-fno-lto and --linkopt=-fno-lto to bazel_flags.</source>
        <translation>从标志中去掉 -flto，或在 bazel_flags 中加入 --copt=-fno-lto 和 --linkopt=-fno-lto。</translation>
    </message>
    <message>
        <source>The compiler is Spack&apos;s wrapper, and Bazel hides the variables that it needs.</source>
        <translation>编译器是 Spack 的包装器，而 Bazel 隐藏了它所需的变量。</translation>
    </message>
    <message>
        <source>Use the Bazel that Spack builds, which passes them on, or name the real compiler.</source>
        <translation>使用由 Spack 构建的 Bazel（它会传递这些变量），或指定真正的编译器。</translation>
    </message>
    <message>
        <source>A script of the build needs Perl&apos;s module {name}.</source>
        <translation>构建中的某个脚本需要 Perl 模块 {name}。</translation>
    </message>
    <message>
        <source>Install the whole of Perl (perl, or perl-core on Red Hat&apos;s systems), then resume.</source>
        <translation>安装完整的 Perl（perl，在 Red Hat 系统上为 perl-core），然后继续。</translation>
    </message>
    <message>
        <source>setuptools, wheel and packaging do not fit each other, or are stricter than the release&apos;s setup.py expects.</source>
        <translation>setuptools、wheel 和 packaging 互不匹配，或比该版本的 setup.py 所预期的更严格。</translation>
    </message>
    <message>
        <source>Upgrade the three together. If it stays, install those of the release&apos;s time, such as &apos;setuptools&lt;66&apos; and &apos;wheel&lt;0.40&apos;.</source>
        <translation>同时升级这三个软件包。如果问题依旧，请安装与该版本同期的版本，例如 &apos;setuptools&lt;66&apos; 和 &apos;wheel&lt;0.40&apos;。</translation>
    </message>
    <message>
        <source>A file for the wheel is dated before 1980, which a ZIP file cannot hold.</source>
        <translation>wheel 中某个文件的日期早于 1980 年，ZIP 文件无法保存。</translation>
    </message>
    <message>
        <source>Set SOURCE_DATE_EPOCH=315532800, and pack the wheel again.</source>
        <translation>设置 SOURCE_DATE_EPOCH=315532800，然后重新打包 wheel。</translation>
    </message>
    <message>
        <source>The release, or a package that it bundles, relies on the inner workings of an older Python.</source>
        <translation>该版本或其自带的某个软件包依赖较旧 Python 的内部机制。</translation>
    </message>
    <message>
        <source>This Python is not one that the release or one of its requirements accepts ({name}).</source>
        <translation>该版本或其某个依赖不接受此 Python（{name}）。</translation>
    </message>
    <message>
        <source>Choose a Python that this release was tested with, in its latest patch version.</source>
        <translation>选择此版本测试过的 Python，并使用其最新的补丁版本。</translation>
    </message>
    <message>
        <source>TensorFlow 2.6 and older were written for NumPy 1.19, and later ones treat its tensors otherwise.</source>
        <translation>TensorFlow 2.6 及更早版本是为 NumPy 1.19 编写的，更高的 NumPy 对其张量的处理不同。</translation>
    </message>
    <message>
        <source>Install &apos;numpy&lt;1.20&apos;, or use a later release.</source>
        <translation>安装 &apos;numpy&lt;1.20&apos;，或使用更高的版本。</translation>
    </message>
    <message>
        <source>pip cannot reach its index, or the download takes too long.</source>
        <translation>pip 无法访问其索引，或下载耗时过长。</translation>
    </message>
    <message>
        <source>Check the connection, or pass https_proxy or a nearer PIP_INDEX_URL with --repo_env, then resume.</source>
        <translation>检查网络连接，或用 --repo_env 传入 https_proxy 或更近的 PIP_INDEX_URL，然后继续。</translation>
    </message>
    <message>
        <source>{name} gets its BUILD file only when the checkout is configured for iOS. Older releases keep it under lite/experimental.</source>
        <translation>只有为 iOS 配置源码后，{name} 才有 BUILD 文件。较旧的版本把它放在 lite/experimental 下。</translation>
    </message>
    <message>
        <source>Run ./configure on a Mac and answer yes to iOS, or set TF_CONFIGURE_IOS=1 for it.</source>
        <translation>在 Mac 上运行 ./configure 并对 iOS 回答“是”，或为它设置 TF_CONFIGURE_IOS=1。</translation>
    </message>
    <message>
        <source>Bazel asked the configured Python for the folder of its headers, and that failed: its path is wrong, it lacks distutils, or it is newer than the release.</source>
        <translation>Bazel 向所配置的 Python 查询其头文件所在的文件夹，但失败了：路径有误、缺少 distutils，或它比该版本更新。</translation>
    </message>
    <message>
        <source>Configure again with a Python that this release was tested with, and install its python3-dev and python3-distutils.</source>
        <translation>用此版本测试过的 Python 重新配置，并安装它的 python3-dev 和 python3-distutils。</translation>
    </message>
    <message>
        <source>There is no official {name}: that version was not published for this platform, or does not exist.</source>
        <translation>没有官方的 {name}：该版本未针对此平台发布，或并不存在。</translation>
    </message>
    <message>
        <source>Build that Bazel from its dist archive, or set USE_BAZEL_VERSION to the nearest one that was published for this platform.</source>
        <translation>从 dist 压缩包构建该 Bazel，或把 USE_BAZEL_VERSION 设为已针对此平台发布的最接近的版本。</translation>
    </message>
    <message>
        <source>The build&apos;s own list of tools lacks what was chosen: {name}</source>
        <translation>构建自带的工具列表中没有所选的项：{name}</translation>
    </message>
    <message>
        <source>Choose one that the message lists, or use a later release, or a tool that is installed on this machine.</source>
        <translation>选择消息中列出的一项，或使用更高的版本，或使用本机已安装的工具。</translation>
    </message>
    <message>
        <source>Bazel has no option {name}. It is a flag of the compiler, or is mistyped.</source>
        <translation>Bazel 没有 {name} 选项。它是编译器的标志，或是输入有误。</translation>
    </message>
    <message>
        <source>Pass a compiler&apos;s flag as --copt={name}, and type Bazel&apos;s own with two plain hyphens.</source>
        <translation>用 --copt={name} 传递编译器标志；Bazel 自己的选项要以两个普通连字符开头。</translation>
    </message>
    <message>
        <source>This release has no target {name}, but its package has {other}.</source>
        <translation>此版本没有目标 {name}，但其所在的包中有 {other}。</translation>
    </message>
    <message>
        <source>Build {other} instead, or check out the release that your instructions are for.</source>
        <translation>改为构建 {other}，或检出您的说明所针对的版本。</translation>
    </message>
    <message>
        <source>This checkout has no {name}: the command is for another release, in which it had not yet been moved or removed, or had already been added.</source>
        <translation>此源码中没有 {name}：该命令针对的是另一个版本，在那个版本中它尚未被移动或删除，或已经加入。</translation>
    </message>
    <message>
        <source>Look up its present name with `bazel query`, or check out the release that your instructions are for.</source>
        <translation>用 `bazel query` 查找它现在的名称，或检出您的说明所针对的版本。</translation>
    </message>
    <message>
        <source>The command asks for a GPU build, and the checkout is configured without one.</source>
        <translation>该命令要求 GPU 构建，但源码配置时未启用。</translation>
    </message>
    <message>
        <source>Configure again with CUDA or ROCm switched on, or leave --config=cuda and --config=rocm out.</source>
        <translation>启用 CUDA 或 ROCm 后重新配置，或去掉 --config=cuda 和 --config=rocm。</translation>
    </message>
    <message>
        <source>The command uses a remote cache or remote workers, such as upstream&apos;s, to which this machine has no access.</source>
        <translation>该命令使用了远程缓存或远程工作机（例如上游的），而本机无权访问。</translation>
    </message>
    <message>
        <source>Leave out the configurations whose names hold rbe or cache, or give Bazel your own credentials.</source>
        <translation>去掉名称中含有 rbe 或 cache 的配置，或向 Bazel 提供您自己的凭据。</translation>
    </message>
    <message>
        <source>A build file asks a plain value for {name}, which it does not have. Either this commit is broken, or it was written for another Bazel.</source>
        <translation>某个构建文件向一个普通值请求 {name}，而它并没有。要么此提交有错误，要么它是为另一个 Bazel 版本编写的。</translation>
    </message>
    <message>
        <source>Use the latest patch release or a later commit, with the Bazel in .bazelversion, or correct the line that the traceback names.</source>
        <translation>使用最新的补丁版本或更晚的提交以及 .bazelversion 中的 Bazel，或更正回溯所指的那一行。</translation>
    </message>
    <message>
        <source>A downloaded archive has no folder {name}, so it is not the archive that the rule was written for.</source>
        <translation>下载的压缩包中没有 {name} 文件夹，因此它不是该规则所针对的压缩包。</translation>
    </message>
    <message>
        <source>Correct the rule&apos;s strip_prefix or its address, or use a later patch release.</source>
        <translation>更正该规则的 strip_prefix 或地址，或使用更高的补丁版本。</translation>
    </message>
    <message>
        <source>git refuses {name}, which belongs to another user, as is usual in a container.</source>
        <translation>git 拒绝使用 {name}，因为它属于另一个用户，这在容器中很常见。</translation>
    </message>
    <message>
        <source>Run `git config --global --add safe.directory {name}`, or build as its owner.</source>
        <translation>运行 `git config --global --add safe.directory {name}`，或以其所有者身份构建。</translation>
    </message>
    <message>
        <source>{name} changed while the build was reading it.</source>
        <translation>{name} 在构建读取它时发生了变化。</translation>
    </message>
    <message>
        <source>Resume, and leave the checkout alone meanwhile. Keep it on a local disk.</source>
        <translation>继续构建，期间不要改动源码。请把它放在本地磁盘上。</translation>
    </message>
    <message>
        <source>{name} differs from the checksum that the source pins: the download was damaged, or the server has packed the archive anew.</source>
        <translation>{name} 与源码固定的校验和不符：下载已损坏，或服务器重新打包了该压缩包。</translation>
    </message>
    <message>
        <source>Resume once, or put an intact copy into a --distdir folder. If the same sum comes again, use a later patch release, or check the archive and put its sum into the rule&apos;s sha256.</source>
        <translation>先重试一次，或把完好的副本放入 --distdir 文件夹。如果再次得到相同的校验和，请使用更高的补丁版本，或检查该压缩包后把其校验和填入规则的 sha256。</translation>
    </message>
    <message>
        <source>{file} does not compile, most often because the ops were written for another TensorFlow than the installed one, or use an older C++ standard.</source>
        <translation>{file} 无法编译，多半是因为这些算子是为另一个 TensorFlow 版本编写的，或使用了较旧的 C++ 标准。</translation>
    </message>
    <message>
        <source>Check out the branch that is made for the installed TensorFlow, and configure it again. From 2.10, compile with -std=c++17.</source>
        <translation>检出与已安装的 TensorFlow 对应的分支并重新配置。从 2.10 起，用 -std=c++17 编译。</translation>
    </message>
    <message>
        <source>The error is at {file}, so the FlatBuffers whose headers are used is probably not the one that generated the schema.</source>
        <translation>错误位于 {file}，因此所用头文件的 FlatBuffers 很可能不是生成该 schema 的版本。</translation>
    </message>
    <message>
        <source>The error is at {file}, so the protobuf whose headers are used is probably not the one that the code was generated or written for.</source>
        <translation>错误位于 {file}，因此所用头文件的 protobuf 很可能不是生成或编写该代码时的版本。</translation>
    </message>
    <message>
        <source>{file} is written against the interface of CUDA and its libraries, and the installed ones are probably newer or older than this release supports.</source>
        <translation>{file} 是针对 CUDA 及其库的接口编写的，而已安装的版本很可能比此版本所支持的更新或更旧。</translation>
    </message>
    <message>
        <source>Use the CUDA and cuDNN that this release was tested with, or a release that is made for yours.</source>
        <translation>使用此版本测试时所用的 CUDA 和 cuDNN，或使用适合您的 CUDA 的版本。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s own {name} does not fit the bundled Eigen&apos;s vector code for this CPU.</source>
        <translation>TensorFlow 自己的 {name} 与自带 Eigen 针对此 CPU 的向量代码不匹配。</translation>
    </message>
    <message>
        <source>Use a later release or commit, or a CPU target without that instruction set.</source>
        <translation>使用更高的版本或提交，或使用不含该指令集的 CPU 目标。</translation>
    </message>
    <message>
        <source>The {library} in use has no {name}. Either it is another version than the bundled one, or this commit lacks an #include.</source>
        <translation>所用的 {library} 没有 {name}。要么它与自带的版本不同，要么此提交缺少一个 #include。</translation>
    </message>
    <message>
        <source>Use the bundled {library}: keep other copies out of system_libs, /usr/local/include and your own WORKSPACE. Otherwise add the #include, or use a later commit.</source>
        <translation>使用自带的 {library}：不要在 system_libs、/usr/local/include 和您自己的 WORKSPACE 中引入其他副本。否则请补上 #include，或使用更晚的提交。</translation>
    </message>
    <message>
        <source>{file} gives std::{name} two different integer types, which are the same type only on the platform that upstream tests.</source>
        <translation>{file} 向 std::{name} 传入了两种不同的整数类型，它们只在上游测试的平台上才是同一类型。</translation>
    </message>
    <message>
        <source>Name the type in that call, as in std::{name}&lt;int64_t&gt;, or use a later release.</source>
        <translation>在该调用中写明类型，例如 std::{name}&lt;int64_t&gt;，或使用更高的版本。</translation>
    </message>
    <message>
        <source>The rule that is linked does not depend on the library that has {name}. Either this commit lacks that dependency in your configuration, or Bazel is not the version that it was written for.</source>
        <translation>所链接的规则没有依赖包含 {name} 的库。要么此提交在您的配置下缺少该依赖，要么 Bazel 不是它所针对的版本。</translation>
    </message>
    <message>
        <source>Use the Bazel in .bazelversion and a release or a later commit, or add that library to the rule&apos;s deps.</source>
        <translation>使用 .bazelversion 中的 Bazel 以及正式版本或更晚的提交，或把该库加入规则的 deps。</translation>
    </message>
    <message>
        <source>A Python program of the build ends with {name}Error, most often because the chosen Python or its packages are of other versions than the release expects.</source>
        <translation>构建中的某个 Python 程序因 {name}Error 而结束，多半是因为所选的 Python 或其软件包的版本与该版本所预期的不同。</translation>
    </message>
    <message>
        <source>Build in a fresh environment, with a Python that this release was tested with and only the packages that its setup.py names.</source>
        <translation>在全新的环境中构建，使用此版本测试过的 Python，且只安装其 setup.py 所列的软件包。</translation>
    </message>
    <message>
        <source>Bazel cannot load {name}, most often because it is another version than those rules were written for.</source>
        <translation>Bazel 无法加载 {name}，多半是因为它的版本与这些规则所针对的不同。</translation>
    </message>
    <message>
        <source>Bazel rejects a call of {name} in a build file, most often because it is another version than the source expects.</source>
        <translation>Bazel 拒绝了构建文件中对 {name} 的调用，多半是因为它的版本与源码所预期的不同。</translation>
    </message>
    <message>
        <source>upb treats warnings as errors, and Clang 16 and later warn of its use of offsetof.</source>
        <translation>upb 把警告当作错误，而 Clang 16 及更高版本会对其 offsetof 的用法发出警告。</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-gnu-offsetof-extensions to bazel_flags, or --copt=-Wno-c23-extensions from Clang 19.</source>
        <translation>在 bazel_flags 中加入 --copt=-Wno-gnu-offsetof-extensions；Clang 19 起则用 --copt=-Wno-c23-extensions。</translation>
    </message>
    <message>
        <source>{name} imports the TensorFlow that was just built, and that aborts, most often because --config=monolithic links parts of it in twice.</source>
        <translation>{name} 会导入刚构建的 TensorFlow，而导入中止了，多半是因为 --config=monolithic 把其中一些部分链接了两次。</translation>
    </message>
    <message>
        <source>Leave --config=monolithic out for targets that need the Python package, and uninstall other copies of TensorFlow from the chosen Python.</source>
        <translation>对需要 Python 软件包的目标去掉 --config=monolithic，并从所选的 Python 中卸载其他 TensorFlow 副本。</translation>
    </message>
    <message>
        <source>{name} ends with status 127, which means that a program or one of its libraries was not found.</source>
        <translation>{name} 以状态 127 结束，这表示找不到某个程序或它的某个库。</translation>
    </message>
    <message>
        <source>See that a plain `python` is on PATH, and pass PATH and LD_LIBRARY_PATH on with --action_env and --host_action_env.</source>
        <translation>确保 PATH 上有不带版本号的 `python`，并用 --action_env 和 --host_action_env 传递 PATH 和 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>With GCC 13 and later, this release&apos;s Eigen cannot convert its half type for AVX512-FP16, which Sapphire Rapids and later CPUs have.</source>
        <translation>使用 GCC 13 及更高版本时，此版本的 Eigen 无法为 AVX512-FP16（Sapphire Rapids 及之后的 CPU 具备）转换其 half 类型。</translation>
    </message>
    <message>
        <source>{file} belongs to the support for ROCm. Either this ROCm is newer or older than the code, or this commit is broken for ROCm.</source>
        <translation>{file} 属于对 ROCm 的支持代码。要么此 ROCm 比代码更新或更旧，要么此提交在 ROCm 下有错误。</translation>
    </message>
    <message>
        <source>Use the branch of AMD&apos;s fork that is made for this ROCm version, or a later commit.</source>
        <translation>使用 AMD 分支中为此 ROCm 版本制作的那一支，或使用更晚的提交。</translation>
    </message>
    <message>
        <source>This CUDA is newer than this Clang fully supports, and the build makes that warning an error.</source>
        <translation>此 CUDA 比此 Clang 完全支持的版本更新，而构建把这条警告当作错误。</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-unknown-cuda-version and the same --host_copt to bazel_flags, or use a newer Clang.</source>
        <translation>在 bazel_flags 中加入 --copt=-Wno-unknown-cuda-version 及相同的 --host_copt，或使用更新的 Clang。</translation>
    </message>
    <message>
        <source>The assembler cannot read what the compiler has written, most often because binutils are older than the compiler.</source>
        <translation>汇编器无法读取编译器的输出，多半是因为 binutils 比编译器旧。</translation>
    </message>
    <message>
        <source>Bazel has misread what this Clang prints about its linker, and takes &quot;{name}&quot; for the linker&apos;s name.</source>
        <translation>Bazel 误读了此 Clang 关于链接器的输出，把“{name}”当成了链接器的名称。</translation>
    </message>
    <message>
        <source>Use a later Bazel or another Clang (on a Mac, Xcode&apos;s own), and run `bazel clean --expunge`.</source>
        <translation>使用更高版本的 Bazel 或另一个 Clang（在 Mac 上用 Xcode 自带的），并运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>Link both -ltensorflow_cc and -ltensorflow_framework (for Lite, -ltensorflowlite, or -ltensorflowlite_c for its C interface) after your objects, and compile with the -std and _GLIBCXX_USE_CXX11_ABI that they were built with.</source>
        <translation>在您的目标文件之后同时链接 -ltensorflow_cc 和 -ltensorflow_framework（Lite 用 -ltensorflowlite，其 C 接口用 -ltensorflowlite_c），并使用构建它们时的 -std 和 _GLIBCXX_USE_CXX11_ABI 编译。</translation>
    </message>
    <message>
        <source>./configure offers to download a Clang, but this release no longer supports that choice.</source>
        <translation>./configure 提供了下载 Clang 的选项，但此版本已不再支持它。</translation>
    </message>
    <message>
        <source>Configure again and answer no to that question (TF_DOWNLOAD_CLANG=0). To build with Clang, install one and name it in CC.</source>
        <translation>重新配置并对该问题回答“否”（TF_DOWNLOAD_CLANG=0）。若要用 Clang 构建，请自行安装并在 CC 中指定。</translation>
    </message>
    <message>
        <source>The nvcc of the first CUDA 10.1 has a bug that spoils protobuf&apos;s map.h for the host compiler.</source>
        <translation>CUDA 10.1 首个版本的 nvcc 有一个缺陷，会使主机编译器无法编译 protobuf 的 map.h。</translation>
    </message>
    <message>
        <source>Install CUDA 10.1 Update 2, or use CUDA 10.0.</source>
        <translation>请安装 CUDA 10.1 Update 2，或使用 CUDA 10.0。</translation>
    </message>
    <message>
        <source>{name} came with Android&apos;s API level 26, and this build aims at a lower level or at another system.</source>
        <translation>{name} 自 Android API 级别 26 起才提供，而此次构建面向更低的级别或其他系统。</translation>
    </message>
    <message>
        <source>Configure again with ANDROID_NDK_API_LEVEL=26. For a lower level or another system, use a later release, or take -lnativewindow out of tensorflow/lite/delegates/gpu/build_defs.bzl.</source>
        <translation>请使用 ANDROID_NDK_API_LEVEL=26 重新配置。若面向更低的级别或其他系统，请使用更新的版本，或从 tensorflow/lite/delegates/gpu/build_defs.bzl 中删除 -lnativewindow。</translation>
    </message>
    <message>
        <source>This compiler has no -march=native: it compiles for another machine, or for POWER or ARM, where the flag is -mcpu.</source>
        <translation>此编译器不支持 -march=native：它在为另一台机器编译，或者面向 POWER 或 ARM，而那里对应的标志是 -mcpu。</translation>
    </message>
    <message>
        <source>For another machine, such as a phone, leave --config=opt and -march=native out. Otherwise use -mcpu=native instead.</source>
        <translation>若为另一台机器（例如手机）构建，请去掉 --config=opt 和 -march=native。否则请改用 -mcpu=native。</translation>
    </message>
    <message>
        <source>The assembler&apos;s input ends in the middle, so the compiler died while it wrote, most often because memory ran out.</source>
        <translation>汇编器的输入中途结束，说明编译器在输出时终止，最常见的原因是内存耗尽。</translation>
    </message>
    <message>
        <source>Bazel does not find the compiler that CC names, or gcc if CC is not set.</source>
        <translation>Bazel 找不到 CC 所指的编译器；若未设置 CC，则是找不到 gcc。</translation>
    </message>
    <message>
        <source>Install g++ or Clang, and set CC to its full path, without any flags.</source>
        <translation>请安装 g++ 或 Clang，并将 CC 设为其完整路径，不带任何标志。</translation>
    </message>
    <message>
        <source>The library of select TensorFlow ops needs {name}, and protobuf is linked into it only in a monolithic build.</source>
        <translation>精选 TensorFlow 算子库需要 {name}，而只有在单体构建中 protobuf 才会链接进该库。</translation>
    </message>
    <message>
        <source>Build that library with --config=monolithic, or use a later release.</source>
        <translation>请使用 --config=monolithic 构建该库，或使用更新的版本。</translation>
    </message>
    <message>
        <source>The linker is older than the macOS SDK, and cannot read its libraries. It is usually conda&apos;s.</source>
        <translation>链接器比 macOS SDK 更旧，无法读取其中的库。它通常来自 conda。</translation>
    </message>
    <message>
        <source>The objects of this link disagree on how 32-bit ARM passes floating-point values.</source>
        <translation>此次链接的各目标文件对 32 位 ARM 传递浮点值的方式不一致。</translation>
    </message>
    <message>
        <source>Give all code the toolchain&apos;s own -mfloat-abi, which is hard for armhf, or take that flag out.</source>
        <translation>请让所有代码都使用工具链自身的 -mfloat-abi（armhf 为 hard），或去掉该标志。</translation>
    </message>
    <message>
        <source>The generator of GPU kernels has failed, usually because it does not find CUDA&apos;s ptxas and libdevice or ROCm&apos;s lld and device libraries, or because they do not know a chosen GPU.</source>
        <translation>GPU 内核生成器失败，通常是因为它找不到 CUDA 的 ptxas 和 libdevice 或 ROCm 的 lld 和设备库，或者它们不认识所选的某个 GPU。</translation>
    </message>
    <message>
        <source>Check the path of CUDA or ROCM_PATH, and choose only GPUs that it and this release know. Or add --//tensorflow/core/kernels/mlir_generated:enable_gpu=false to bazel_flags.</source>
        <translation>请检查 CUDA 的路径或 ROCM_PATH，并只选择它和此版本都认识的 GPU。或者在 bazel_flags 中添加 --//tensorflow/core/kernels/mlir_generated:enable_gpu=false。</translation>
    </message>
    <message>
        <source>This patchelf is too old to know {name}, and takes it for a file.</source>
        <translation>此 patchelf 太旧，不认识 {name}，把它当成了文件。</translation>
    </message>
    <message>
        <source>Install patchelf 0.14 or later, then resume.</source>
        <translation>请安装 patchelf 0.14 或更高版本，然后继续。</translation>
    </message>
    <message>
        <source>The installed protobuf package is of version 4 or later, and refuses code that an older protoc has generated.</source>
        <translation>已安装的 protobuf 包为 4 或更高版本，它拒绝由较旧的 protoc 生成的代码。</translation>
    </message>
    <message>
        <source>Install &apos;protobuf&lt;3.21&apos; into the chosen Python.</source>
        <translation>请在所选的 Python 中安装 &apos;protobuf&lt;3.21&apos;。</translation>
    </message>
    <message>
        <source>The wheel is for Python {python} on {name}. Either this pip belongs to another Python, or that Python was built for an older macOS and takes this one for 10.16.</source>
        <translation>该 wheel 适用于 {name} 上的 Python {python}。要么此 pip 属于另一个 Python，要么该 Python 是为更旧的 macOS 构建的，因而把本系统当作 10.16。</translation>
    </message>
    <message>
        <source>Upgrade pip, and run `SYSTEM_VERSION_COMPAT=0 python -m pip install` with the Python that it was built for. `pip debug --verbose` lists the tags that it accepts.</source>
        <translation>请升级 pip，并用构建时所针对的 Python 运行 `SYSTEM_VERSION_COMPAT=0 python -m pip install`。`pip debug --verbose` 会列出它接受的标签。</translation>
    </message>
    <message>
        <source>Configure again with Android switched on, and with the NDK version that this release recommends. For Linux on ARM, build with --config=elinux_aarch64 or --config=elinux_armhf instead.</source>
        <translation>请启用 Android 并使用此版本推荐的 NDK 版本重新配置。若面向 ARM 上的 Linux，请改用 --config=elinux_aarch64 或 --config=elinux_armhf 构建。</translation>
    </message>
    <message>
        <source>This Bazel has no option {name}. It is mistyped, belongs before the word `build` or to the compiler, or is of another version of Bazel.</source>
        <translation>此 Bazel 没有选项 {name}。它可能拼写有误、应放在 `build` 一词之前、属于编译器，或来自另一个版本的 Bazel。</translation>
    </message>
    <message>
        <source>Correct it, or pass a compiler&apos;s flag with --copt. If it comes from the release&apos;s .bazelrc, use the Bazel in .bazelversion.</source>
        <translation>请更正它，或用 --copt 传递编译器标志。如果它来自此版本的 .bazelrc，请使用 .bazelversion 中指定的 Bazel。</translation>
    </message>
    <message>
        <source>Bazel cannot read {name}, which the command or another rc file names.</source>
        <translation>Bazel 无法读取 {name}，该文件由命令或另一个 rc 文件指定。</translation>
    </message>
    <message>
        <source>Run the configure script if it writes that file. Otherwise correct the path, or take its import out.</source>
        <translation>如果该文件由 configure 脚本生成，请运行该脚本。否则请更正路径，或删除对它的导入。</translation>
    </message>
    <message>
        <source>Bazel cannot delete a folder of its own, which happens on a network disk, and in a folder that a container shares with a Mac.</source>
        <translation>Bazel 无法删除自己的某个目录，这种情况会出现在网络磁盘上，以及容器与 Mac 共享的目录中。</translation>
    </message>
    <message>
        <source>The compiler has no std::{name} here. Either the file lacks an #include, or the compiler or the chosen C++ standard is older than the code needs.</source>
        <translation>编译器在此处找不到 std::{name}。要么该文件缺少 #include，要么编译器或所选的 C++ 标准比代码所需的更旧。</translation>
    </message>
    <message>
        <source>Add the header that declares it, or use the compiler that this release was tested with and no -std flag of your own.</source>
        <translation>请添加声明它的头文件，或使用此版本测试时所用的编译器，并且不要自行指定 -std 标志。</translation>
    </message>
    <message>
        <source>The bundled NASM does not compile, most often because a folder on CPATH, such as Python&apos;s, has a header with the name of one of its own.</source>
        <translation>内置的 NASM 无法编译，最常见的原因是 CPATH 中的某个目录（例如 Python 的目录）含有与其自身头文件同名的头文件。</translation>
    </message>
    <message>
        <source>Unset CPATH and C_INCLUDE_PATH, or use the system&apos;s NASM by adding nasm to system_libs (TF_SYSTEM_LIBS).</source>
        <translation>请取消设置 CPATH 和 C_INCLUDE_PATH，或在 system_libs（TF_SYSTEM_LIBS）中添加 nasm 以使用系统的 NASM。</translation>
    </message>
    <message>
        <source>CUDA&apos;s {name} has failed, most often because CUDA, the chosen capabilities and the release do not fit each other.</source>
        <translation>CUDA 的 {name} 失败，最常见的原因是 CUDA、所选的计算能力与此版本互不匹配。</translation>
    </message>
    <message>
        <source>The compiler rejects a use of {name}. Either it is not one that the release was tested with, or this commit is broken.</source>
        <translation>编译器拒绝了对 {name} 的某处使用。要么它不是此版本测试时所用的编译器，要么此提交本身有问题。</translation>
    </message>
    <message>
        <source>Clang ends with this status when it crashes or is killed, from a bug of its own or from lack of memory.</source>
        <translation>Clang 崩溃或被终止时会以此状态退出，原因是其自身的缺陷或内存不足。</translation>
    </message>
    <message>
        <source>Resume with fewer jobs. If the same file fails again, use a newer Clang, or for Android a newer NDK.</source>
        <translation>请减少并行任务数后继续。如果同一文件再次失败，请使用更新的 Clang；对于 Android，请使用更新的 NDK。</translation>
    </message>
    <message>
        <source>nvcc has failed on {name}.cc, most often because CUDA or its host compiler does not fit the release, or because memory ran out.</source>
        <translation>nvcc 编译 {name}.cc 失败，最常见的原因是 CUDA 或其主机编译器与此版本不匹配，或者内存耗尽。</translation>
    </message>
    <message>
        <source>Resume with fewer jobs. If the same file fails again, use the CUDA and the compiler that this release was tested with.</source>
        <translation>请减少并行任务数后继续。如果同一文件再次失败，请使用此版本测试时所用的 CUDA 和编译器。</translation>
    </message>
    <message>
        <source>The configuration of ROCm has failed, most often because a part is missing or this ROCm is newer than the release.</source>
        <translation>ROCm 的配置失败，最常见的原因是缺少某个组件，或此 ROCm 比该版本更新。</translation>
    </message>
    <message>
        <source>Check ROCM_PATH, and use the release or the branch of AMD&apos;s fork that is made for this ROCm.</source>
        <translation>请检查 ROCM_PATH，并使用为此 ROCm 准备的版本或 AMD 分支。</translation>
    </message>
    <message>
        <source>The rule {name} runs the configured Python, and has failed, most often because that Python is missing or lacks a package.</source>
        <translation>规则 {name} 会运行所配置的 Python，但失败了，最常见的原因是该 Python 不存在或缺少某个包。</translation>
    </message>
    <message>
        <source>Configure again with the full path of a Python that has its headers and NumPy, and see that a plain `python` is on PATH.</source>
        <translation>请使用带有头文件和 NumPy 的 Python 的完整路径重新配置，并确保 PATH 中有名为 `python` 的程序。</translation>
    </message>
    <message>
        <source>Use an older TensorRT (7 for TensorFlow 2.6 and older, and otherwise 8.6 at most), or build without TensorRT.</source>
        <translation>请使用较旧的 TensorRT（TensorFlow 2.6 及更早版本用 7，其余最高用 8.6），或在构建时不启用 TensorRT。</translation>
    </message>
    <message>
        <source>{name} includes a header that Bazel does not expect. Either the compiler has changed or sits behind a link, or the rule lacks a dependency in your configuration.</source>
        <translation>{name} 包含了一个 Bazel 未预期的头文件。要么编译器已更换或位于符号链接之后，要么在你的配置下该规则缺少某个依赖。</translation>
    </message>
    <message>
        <source>Run `bazel clean --expunge`, and name the compiler by its real path. If the header is the build&apos;s own, add its library to that rule&apos;s deps.</source>
        <translation>请运行 `bazel clean --expunge`，并用真实路径指定编译器。如果该头文件属于构建本身，请将其所在的库加入该规则的 deps。</translation>
    </message>
    <message>
        <source>LLVM&apos;s BUILD files ask for {name}. That happens with an LLVM of your own, which lacks the patches that TensorFlow applies to its copy.</source>
        <translation>LLVM 的 BUILD 文件需要 {name}。使用自己的 LLVM 时会出现这种情况，因为它缺少 TensorFlow 为其内置副本打上的补丁。</translation>
    </message>
    <message>
        <source>Leave --override_repository out, or check out the LLVM commit that the release pins and apply the patches in third_party/llvm.</source>
        <translation>请去掉 --override_repository，或检出此版本固定的 LLVM 提交并应用 third_party/llvm 中的补丁。</translation>
    </message>
    <message>
        <source>The C library does not declare {name}. On Android, that means that the build aims at too low an API level.</source>
        <translation>C 库没有声明 {name}。在 Android 上，这表示构建的目标 API 级别过低。</translation>
    </message>
    <message>
        <source>Configure again with an ANDROID_NDK_API_LEVEL of 21 or more, or of 26 for the newest releases.</source>
        <translation>请将 ANDROID_NDK_API_LEVEL 设为 21 或更高（最新版本设为 26）后重新配置。</translation>
    </message>
    <message>
        <source>{name} belongs to CUDA&apos;s compiler, and is not among the configured headers. Those headers and nvcc probably come from two versions of CUDA.</source>
        <translation>{name} 属于 CUDA 的编译器，但不在已配置的头文件中。这些头文件和 nvcc 很可能来自两个不同的 CUDA 版本。</translation>
    </message>
    <message>
        <source>List only one complete CUDA in cuda_paths (TF_CUDA_PATHS), run `bazel clean --expunge`, and configure again.</source>
        <translation>请在 cuda_paths（TF_CUDA_PATHS）中只列出一个完整的 CUDA，运行 `bazel clean --expunge`，然后重新配置。</translation>
    </message>
    <message>
        <source>Clang compiles GPU code, but has not been told of a CUDA that holds libdevice. Either the command lacks --config=cuda, or that CUDA is incomplete.</source>
        <translation>Clang 正在编译 GPU 代码，但不知道哪个 CUDA 含有 libdevice。可能是命令缺少 --config=cuda，也可能是该 CUDA 不完整。</translation>
    </message>
    <message>
        <source>Configure again with CUDA, and build with --config=cuda. If you use an installed CUDA, see that its folder holds nvvm/libdevice.</source>
        <translation>请启用 CUDA 重新配置，并使用 --config=cuda 构建。如果使用已安装的 CUDA，请确认其文件夹中有 nvvm/libdevice。</translation>
    </message>
    <message>
        <source>./configure found a CUDA library whose version it cannot read. Usually that is cuDNN 8 or later, which keeps its version in another header than releases before 2.3 expect.</source>
        <translation>./configure 找到了一个无法读取版本的 CUDA 库。通常是 cuDNN 8 或更高版本，其版本号所在的头文件与 2.3 之前的版本所预期的不同。</translation>
    </message>
    <message>
        <source>Use cuDNN 7 with this release, or a later release.</source>
        <translation>请为此版本使用 cuDNN 7，或使用更新的版本。</translation>
    </message>
    <message>
        <source>{name} is a flag of the GNU linker, which Apple&apos;s linker does not know. Either the rule has no case for this Apple platform, or Bazel took this for a GNU toolchain.</source>
        <translation>{name} 是 GNU 链接器的选项，Apple 的链接器不认识它。可能是规则没有针对此 Apple 平台的分支，也可能是 Bazel 把它当成了 GNU 工具链。</translation>
    </message>
    <message>
        <source>If the rule&apos;s linkopts hold {name}, take it out or use a later release. Otherwise use Xcode&apos;s own Clang and linker, with no GNU binutils or conda compiler on PATH, and run `bazel clean --expunge`.</source>
        <translation>如果规则的 linkopts 中含有 {name}，请将其删除或使用更新的版本。否则请使用 Xcode 自带的 Clang 和链接器，确保 PATH 中没有 GNU binutils 或 conda 编译器，然后运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>This compiler does not have {name}, a type of one of ARM&apos;s extensions, so it is older than a bundled library needs.</source>
        <translation>此编译器没有 {name}（ARM 某项扩展中的类型），因此它比某个内置库所要求的版本更旧。</translation>
    </message>
    <message>
        <source>Use a newer compiler, such as GCC 11, or leave XNNPACK out with --define=tflite_with_xnnpack=false.</source>
        <translation>请使用更新的编译器（例如 GCC 11），或用 --define=tflite_with_xnnpack=false 排除 XNNPACK。</translation>
    </message>
    <message>
        <source>A tool of the build has no case for the CPU {name}.</source>
        <translation>构建中的某个工具没有针对 CPU {name} 的分支。</translation>
    </message>
    <message>
        <source>Use a later release, add {name} to the source that the message names, or leave that target out.</source>
        <translation>请使用更新的版本，或在消息所指的源文件中加入 {name}，或排除该目标。</translation>
    </message>
    <message>
        <source>This Clang cannot read the C++ headers of this CUDA, which is newer than it supports.</source>
        <translation>此 Clang 无法读取此 CUDA 的 C++ 头文件，该 CUDA 比它支持的版本更新。</translation>
    </message>
    <message>
        <source>The compiler&apos;s path is a link to {name}, and the build has followed that link, so {name} itself is given the compiler&apos;s flags.</source>
        <translation>编译器的路径是指向 {name} 的链接，构建跟随了该链接，因此编译器的选项被直接传给了 {name}。</translation>
    </message>
    <message>
        <source>Configure again with the path of the real compiler, and take the folder of those links out of PATH.</source>
        <translation>请使用真正编译器的路径重新配置，并将这些链接所在的文件夹从 PATH 中移除。</translation>
    </message>
    <message>
        <source>The BUILD file that this release writes for an installed NCCL does not load.</source>
        <translation>此版本为已安装的 NCCL 生成的 BUILD 文件无法加载。</translation>
    </message>
    <message>
        <source>Leave the NCCL version empty, so that the bundled one is built, or correct third_party/nccl/system.BUILD.tpl.</source>
        <translation>请将 NCCL 版本留空以构建内置的 NCCL，或更正 third_party/nccl/system.BUILD.tpl。</translation>
    </message>
    <message>
        <source>{name} is not among the platforms that this build knows. Either the label is wrong or out of date, or Bazel is not the version that the source expects.</source>
        <translation>{name} 不在此构建已知的平台之中。可能是标签有误或已过时，也可能是 Bazel 的版本与源码的要求不符。</translation>
    </message>
    <message>
        <source>Use the Bazel in .bazelversion. If that is the one that runs, correct the label in the BUILD file or .bazelrc. Systems are under @platforms//os and CPUs under @platforms//cpu.</source>
        <translation>请使用 .bazelversion 指定的 Bazel。如果已经是该版本，请更正 BUILD 文件或 .bazelrc 中的标签。系统位于 @platforms//os 下，CPU 位于 @platforms//cpu 下。</translation>
    </message>
    <message>
        <source>Rename gettid in gRPC&apos;s three sources that define it, or let tfwizard configure the build, which adds a flag that does so.</source>
        <translation>请在定义 gettid 的三个 gRPC 源文件中将其重命名，或让 tfwizard 配置构建，它会添加相应的选项。</translation>
    </message>
    <message>
        <source>pip could not install {name} for the build&apos;s own Python. Usually it has no wheel for this Python and platform, or pip cannot reach its index.</source>
        <translation>pip 无法为构建自带的 Python 安装 {name}。通常是没有适用于此 Python 和平台的 wheel，或者 pip 无法访问其索引。</translation>
    </message>
    <message>
        <source>Read pip&apos;s own message further down. Use a Python for which {name} has a wheel, or install the compilers and development files that building it needs.</source>
        <translation>请阅读下方 pip 自己的消息。请使用有 {name} wheel 的 Python，或安装构建它所需的编译器和开发文件。</translation>
    </message>
    <message>
        <source>The compiler is Homebrew&apos;s wrapper, which does not work as Bazel calls it.</source>
        <translation>编译器是 Homebrew 的包装脚本，按 Bazel 的调用方式它无法工作。</translation>
    </message>
    <message>
        <source>Set CC to the real compiler, take Homebrew&apos;s shims out of PATH, and run `bazel clean --expunge`.</source>
        <translation>请将 CC 设为真正的编译器，把 Homebrew 的 shims 从 PATH 中移除，然后运行 `bazel clean --expunge`。</translation>
    </message>
    <message>
        <source>If {name} is in your own command or ~/.bazelrc, leave it out. Otherwise use the Bazel version in .bazelversion, for example through Bazelisk.</source>
        <translation>如果 {name} 出现在您自己的命令或 ~/.bazelrc 中，请将其去掉。否则请使用 .bazelversion 指定的 Bazel 版本，例如通过 Bazelisk。</translation>
    </message>
    <message>
        <source>The dependency {part} lacks {name}, which its BUILD file names. The copy in use is incomplete, or of another version than this release pins.</source>
        <translation>依赖项 {part} 缺少其 BUILD 文件所列的 {name}。所用的副本不完整，或与此版本固定的版本不同。</translation>
    </message>
    <message>
        <source>If you supply {part} yourself, as with --override_repository, give the pinned version whole. Otherwise run `bazel clean --expunge`, and if it stays, use a release or a neighbouring commit.</source>
        <translation>如果 {part} 由您自行提供（例如通过 --override_repository），请提供完整的固定版本。否则请运行 `bazel clean --expunge`；若问题仍在，请使用正式版本或相邻的提交。</translation>
    </message>
</context>
<context>
    <name>tfw</name>
    <message>
        <source>Bazel %1 is not installed.</source>
        <translation>未安装 Bazel %1。</translation>
    </message>
    <message>
        <source>Add --download to get it from %1.</source>
        <translation>加上 --download 即可从 %1 获取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version such as 6.5.0.</source>
        <translation>“%1”不是形如 6.5.0 的版本号。</translation>
    </message>
    <message>
        <source>No Bazel was found.</source>
        <translation>未找到 Bazel。</translation>
    </message>
    <message>
        <source>This source asks for no version, so name one.</source>
        <translation>此源码未要求特定版本，请指定一个。</translation>
    </message>
    <message>
        <source>Instead of the one that a source asks for.</source>
        <translation>代替源码所要求的版本。</translation>
    </message>
    <message>
        <source>Download the official release if none is installed.</source>
        <translation>若未安装，则下载官方版本。</translation>
    </message>
    <message>
        <source>Find or download the Bazel that a source needs.</source>
        <translation>查找或下载源码所需的 Bazel。</translation>
    </message>
    <message>
        <source>The build was not started. --skip-checks starts it regardless.</source>
        <translation>构建未启动。使用 --skip-checks 可强制启动。</translation>
    </message>
    <message>
        <source>%1 is a Bazel workspace, but not a checkout of TensorFlow or Addons.</source>
        <translation>%1 是 Bazel 工作区，但不是 TensorFlow 或 Addons 的源码目录。</translation>
    </message>
    <message>
        <source>Name what to build with --target.</source>
        <translation>请用 --target 指定构建目标。</translation>
    </message>
    <message>
        <source>Building %1 as run %2. It goes on if this terminal closes.</source>
        <translation>正在构建 %1，构建 ID 为 %2。关闭此终端后构建仍会继续。</translation>
    </message>
    <message>
        <source>Print the files and commands instead.</source>
        <translation>只输出文件和命令。</translation>
    </message>
    <message>
        <source>Print the run&apos;s id and return at once.</source>
        <translation>输出构建 ID 后立即返回。</translation>
    </message>
    <message>
        <source>Download everything now, and build later.</source>
        <translation>现在下载全部内容，稍后再构建。</translation>
    </message>
    <message>
        <source>Build without running the checks.</source>
        <translation>跳过检查，直接构建。</translation>
    </message>
    <message>
        <source>Check, configure, build, package and verify.</source>
        <translation>检查、配置、构建、打包并验证。</translation>
    </message>
    <message>
        <source>It would free %1.</source>
        <translation>可释放 %1。</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Remove the downloaded dependencies too.</source>
        <translation>同时删除已下载的依赖项。</translation>
    </message>
    <message>
        <source>Empty the disk cache instead.</source>
        <translation>改为清空磁盘缓存。</translation>
    </message>
    <message>
        <source>Only tell the space that it would free.</source>
        <translation>只显示可释放的空间。</translation>
    </message>
    <message>
        <source>Remove what Bazel has built for a checkout.</source>
        <translation>删除 Bazel 为某个源码目录构建的内容。</translation>
    </message>
    <message>
        <source>Do not try to upload.</source>
        <translation>不尝试上传。</translation>
    </message>
    <message>
        <source>Test a remote cache or executor.</source>
        <translation>测试远程缓存或执行器。</translation>
    </message>
    <message>
        <source>Nothing stands in the way of the build.</source>
        <translation>没有妨碍构建的问题。</translation>
    </message>
    <message>
        <source>Tell what would make the build fail.</source>
        <translation>指出会导致构建失败的问题。</translation>
    </message>
    <message>
        <source>The profile %1 brings these programs, patches and flags:</source>
        <translation>配置方案 %1 带有以下程序、补丁和标志：</translation>
    </message>
    <message>
        <source>Start from a saved or starter profile.</source>
        <translation>以已保存的或入门配置方案为基础。</translation>
    </message>
    <message>
        <source>Answer as ./configure would: from its variables, with its defaults.</source>
        <translation>像 ./configure 那样作答：读取它的变量，采用它的默认值。</translation>
    </message>
    <message>
        <source>Also save these choices as a profile.</source>
        <translation>同时把这些选择保存为配置方案。</translation>
    </message>
    <message>
        <source>The checkout to build.</source>
        <translation>要构建的源码目录。</translation>
    </message>
    <message>
        <source>Build the practice project, which is not TensorFlow.</source>
        <translation>构建练习项目（非 TensorFlow）。</translation>
    </message>
    <message>
        <source>Set one of `tfwizard-cli options`. Repeatable.</source>
        <translation>设置 `tfwizard-cli options` 中的一个选项。可重复使用。</translation>
    </message>
    <message>
        <source>The Bazel to use.</source>
        <translation>要使用的 Bazel。</translation>
    </message>
    <message>
        <source>Build this label instead of the wheel. Repeatable.</source>
        <translation>构建此标签，而不是 wheel。可重复使用。</translation>
    </message>
    <message>
        <source>Run at most this many actions at once.</source>
        <translation>最多同时运行这么多个动作。</translation>
    </message>
    <message>
        <source>Keep the build under this, such as 12G.</source>
        <translation>把构建的内存用量限制在此值以下，如 12G。</translation>
    </message>
    <message>
        <source>Give --source or --practice, not both.</source>
        <translation>--source 和 --practice 只能指定其一。</translation>
    </message>
    <message>
        <source>No source is chosen.</source>
        <translation>未选择源码。</translation>
    </message>
    <message>
        <source>Give --source DIR or --practice.</source>
        <translation>请指定 --source DIR 或 --practice。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no effect on %2 with these choices.</source>
        <translation>在当前选择下，“%1”对 %2 不起作用。</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>请指定以下之一：%1。</translation>
    </message>
    <message>
        <source>Print the files instead of writing them.</source>
        <translation>只输出文件内容，不写入。</translation>
    </message>
    <message>
        <source>Write the checkout&apos;s configuration, as ./configure does.</source>
        <translation>像 ./configure 那样写入源码目录的配置。</translation>
    </message>
    <message>
        <source>No setting is known to cure this failure.</source>
        <translation>没有已知的设置能解决此故障。</translation>
    </message>
    <message>
        <source>Freeze a build. It keeps its memory.</source>
        <translation>冻结构建。它仍会占用内存。</translation>
    </message>
    <message>
        <source>Change a setting first. Repeatable.</source>
        <translation>先更改一项设置。可重复使用。</translation>
    </message>
    <message>
        <source>Carry on after a pause, a stop, a failure or a reboot.</source>
        <translation>在暂停、停止、失败或重启后继续构建。</translation>
    </message>
    <message>
        <source>End a build. What was compiled is kept.</source>
        <translation>结束构建。已编译的内容会保留。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This is no failure that tfwizard knows. Its first error:</source>
        <translation>tfwizard 无法识别此故障。第一条错误是：</translation>
    </message>
    <message>
        <source>The log shows no failure.</source>
        <translation>日志中没有显示故障。</translation>
    </message>
    <message>
        <source>Name a log file, or - for standard input.</source>
        <translation>请指定日志文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Any log of a build, or - for standard input.</source>
        <translation>任意构建日志，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Print a summary for a bug tracker, without home folders, names or secrets.</source>
        <translation>输出可提交到缺陷跟踪系统的摘要，不含主目录、名称和机密信息。</translation>
    </message>
    <message>
        <source>Name the cause of a failure in a log.</source>
        <translation>从日志中找出失败的原因。</translation>
    </message>
    <message>
        <source>%1 has all that the build needs.</source>
        <translation>%1 已具备构建所需的一切。</translation>
    </message>
    <message>
        <source>Make a new environment here. Default: fill the chosen one, or make one under ~/.venvs.</source>
        <translation>在此处新建环境。默认：补全所选环境，或在 ~/.venvs 下新建。</translation>
    </message>
    <message>
        <source>Print the commands instead.</source>
        <translation>只输出命令。</translation>
    </message>
    <message>
        <source>Make or fill a Python environment for a source.</source>
        <translation>为源码创建或补全 Python 环境。</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>The whole log: %1</source>
        <translation>完整日志：%1</translation>
    </message>
    <message>
        <source>`tfwizard-cli resume %1` carries on from where it was.</source>
        <translation>`tfwizard-cli resume %1` 可从中断处继续。</translation>
    </message>
    <message>
        <source>A run&apos;s id or the end of one. Default: the newest active run, or else the newest.</source>
        <translation>构建 ID 或其末尾部分。默认：最新的活动构建，若没有则为最新的构建。</translation>
    </message>
    <message>
        <source>Show the whole log as it grows.</source>
        <translation>实时显示完整日志。</translation>
    </message>
    <message>
        <source>Stopping the build…</source>
        <translation>正在停止构建…</translation>
    </message>
    <message>
        <source>No longer watching. `tfwizard-cli watch %1` attaches again.</source>
        <translation>已停止跟踪。`tfwizard-cli watch %1` 可重新连接。</translation>
    </message>
    <message>
        <source>There is no run &quot;%1&quot;.</source>
        <translation>没有名为“%1”的构建。</translation>
    </message>
    <message>
        <source>Compare past builds, list their costliest actions, or delete one.</source>
        <translation>比较以往的构建、列出其开销最大的动作，或删除某次构建。</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source.

Usage: tfwizard-cli COMMAND [OPTIONS]

%1
`tfwizard-cli COMMAND --help` explains each. To see one at work: tfwizard-cli build --practice</source>
        <translation>从源码构建 TensorFlow。

用法：tfwizard-cli COMMAND [OPTIONS]

%1
`tfwizard-cli COMMAND --help` 可查看各命令的说明。想看看实际效果：tfwizard-cli build --practice</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>以 JSON 格式输出结果。</translation>
    </message>
    <message>
        <source>See `tfwizard-cli %1 --help`.</source>
        <translation>请参阅 `tfwizard-cli %1 --help`。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>List the options; with a source, their values and why.</source>
        <translation>列出选项；指定源码时，还会列出取值及理由。</translation>
    </message>
    <message>
        <source>There are no patches.</source>
        <translation>没有补丁。</translation>
    </message>
    <message>
        <source>Name a profile that has some, or give --set patches=FILE,FILE.</source>
        <translation>请指定带补丁的配置方案，或使用 --set patches=FILE,FILE。</translation>
    </message>
    <message>
        <source>To build with it: --set patches=%1</source>
        <translation>要在构建中使用它：--set patches=%1</translation>
    </message>
    <message>
        <source>Show, apply or undo a profile&apos;s patches, or write the one for Addons.</source>
        <translation>显示、应用或撤销配置方案的补丁，或生成 Addons 所需的补丁。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n core(s)</source>
        <translation>
            <numerusform>%1，%n 核</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>and %1 of swap</source>
        <translation>另有 %1 交换空间</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Show what this machine has.</source>
        <translation>显示本机的软硬件情况。</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>没有“%1”这种格式。</translation>
    </message>
    <message>
        <source>The formats are json, bazelrc, env, script and dockerfile.</source>
        <translation>可用格式有 json、bazelrc、env、script 和 dockerfile。</translation>
    </message>
    <message>
        <source>There is no difference.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Its checkout has built nothing yet.</source>
        <translation>它的源码目录还没有构建过。</translation>
    </message>
    <message>
        <source>--name NAME saves the profile with these changes.</source>
        <translation>--name NAME 可保存包含这些更改的配置方案。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>All of it applies as it is.</source>
        <translation>全部设置均可直接沿用。</translation>
    </message>
    <message>
        <source>Deleted. `tfwizard-cli profile restore` brings it back.</source>
        <translation>已删除。`tfwizard-cli profile restore` 可将其恢复。</translation>
    </message>
    <message>
        <source>For edit: go back to the recommendation. Repeatable.</source>
        <translation>用于 edit：恢复为推荐值。可重复使用。</translation>
    </message>
    <message>
        <source>For import and move: the name to save it under.</source>
        <translation>用于 import 和 move：保存时使用的名称。</translation>
    </message>
    <message>
        <source>For export: json, bazelrc, env, script or dockerfile.</source>
        <translation>用于 export：json、bazelrc、env、script 或 dockerfile。</translation>
    </message>
    <message>
        <source>List, edit, import, export, compare and move profiles.</source>
        <translation>列出、编辑、导入、导出、比较和迁移配置方案。</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>PROGRESS</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>There has been no build yet.</source>
        <translation>还没有进行过构建。</translation>
    </message>
    <message>
        <source>List running and past builds, newest first.</source>
        <translation>列出正在运行的和以往的构建，最新的在前。</translation>
    </message>
    <message>
        <source>The tag or branch to clone. Default: the remote&apos;s own.</source>
        <translation>要克隆的标签或分支。默认：远程仓库的默认分支。</translation>
    </message>
    <message>
        <source>Clone a source, fetch, or switch its release.</source>
        <translation>克隆源码、获取更新或切换版本。</translation>
    </message>
    <message>
        <source>Bazel was started with room for %1 jobs. Add --restart to go past that; the actions in flight start over.</source>
        <translation>Bazel 启动时设定的作业数上限为 %1。要超过它，请加上 --restart；进行中的动作会从头开始。</translation>
    </message>
    <message>
        <source>No CPU temperature sensor was found, so the ceiling has no effect.</source>
        <translation>未找到 CPU 温度传感器，温度上限不起作用。</translation>
    </message>
    <message numerus="yes">
        <source>Memory limit %1, at most %n job(s), pace %2.</source>
        <translation>
            <numerusform>内存上限 %1，最多 %n 个作业，节奏：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>quiet, balanced or full.</source>
        <translation>quiet、balanced 或 full。</translation>
    </message>
    <message>
        <source>Run fewer jobs above this CPU temperature; 0 for none.</source>
        <translation>CPU 高于此温度时减少作业数；0 表示不限。</translation>
    </message>
    <message>
        <source>Restart Bazel, to allow more jobs than it was started for.</source>
        <translation>重启 Bazel，使作业数可以超过启动时的上限。</translation>
    </message>
    <message>
        <source>Show or change a build&apos;s limits.</source>
        <translation>显示或更改构建的资源限制。</translation>
    </message>
    <message>
        <source>Name a wheel.</source>
        <translation>请指定 wheel。</translation>
    </message>
    <message>
        <source>Name a wheel, and with --python the environment to install it into.</source>
        <translation>请指定 wheel，并用 --python 指定要安装到的环境。</translation>
    </message>
    <message>
        <source>Installed into %1.</source>
        <translation>已安装到 %1。</translation>
    </message>
    <message>
        <source>A wheel of TensorFlow or Addons.</source>
        <translation>TensorFlow 或 Addons 的 wheel。</translation>
    </message>
    <message>
        <source>Make the throw-away venv with this Python.</source>
        <translation>用此 Python 创建临时 venv。</translation>
    </message>
    <message>
        <source>Let it use that Python&apos;s packages instead of downloading them.</source>
        <translation>让它使用该 Python 的软件包，而不另行下载。</translation>
    </message>
    <message>
        <source>Also time the TensorFlow that this Python has.</source>
        <translation>同时对此 Python 中的 TensorFlow 计时。</translation>
    </message>
    <message>
        <source>Tell which machines a wheel fits, and prove that it computes.</source>
        <translation>说明 wheel 适用于哪些机器，并验证它能正常计算。</translation>
    </message>
    <message>
        <source>The Python of a venv or conda environment.</source>
        <translation>venv 或 conda 环境中的 Python。</translation>
    </message>
    <message>
        <source>Install a wheel into an environment.</source>
        <translation>把 wheel 安装到某个环境中。</translation>
    </message>
    <message>
        <source>Follow a build to its end. Ctrl+C leaves it running.</source>
        <translation>跟踪构建直至结束。按 Ctrl+C 不会中止构建。</translation>
    </message>
    <message>
        <source>Install the wheel</source>
        <translation>安装 wheel</translation>
    </message>
    <message>
        <source>Into which environment? A package of the same name there is replaced.</source>
        <translation>安装到哪个环境？其中的同名软件包将被替换。</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
    <message>
        <source>No venv or conda environment with the wheel&apos;s Python was found. The wizard&apos;s Python page makes one.</source>
        <translation>未找到 Python 与该 wheel 匹配的 venv 或 conda 环境。可在向导的 Python 页面创建。</translation>
    </message>
    <message>
        <source>Compare speed</source>
        <translation>比较速度</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>No Python was found that has this package installed.</source>
        <translation>未找到安装了此软件包的 Python。</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>正在验证 %1</translation>
    </message>
    <message>
        <source>&amp;Install into…</source>
        <translation>安装到(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Compare speed…</source>
        <translation>比较速度(&amp;C)…</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>%1 does not start: %2.</source>
        <translation>%1 无法启动：%2。</translation>
    </message>
    <message>
        <source>%1 gave no answer within %2.</source>
        <translation>%1 在 %2 内没有响应。</translation>
    </message>
    <message>
        <source>%1 fails: %2.</source>
        <translation>%1 运行失败：%2。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 大于 %2。</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and free space.</source>
        <translation>请检查文件夹的权限和可用空间。</translation>
    </message>
    <message>
        <source>Could not remove %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1 on line %2.</source>
        <translation>它不是有效的 JSON：第 %2 行，%1。</translation>
    </message>
    <message>
        <source>it does not hold a JSON object.</source>
        <translation>它不包含 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 has no &quot;format&quot; number, so it is not one of tfwizard&apos;s files.</source>
        <translation>%1 没有 &quot;format&quot; 编号，因此不是 tfwizard 的文件。</translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer tfwizard.</source>
        <translation>%1 的格式为 %2，来自更新版本的 tfwizard。</translation>
    </message>
    <message>
        <source>Update tfwizard to open it.</source>
        <translation>请更新 tfwizard 后再打开。</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 or later</source>
        <translation>%1 或更高版本</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Nothing is known about the other machine yet.</source>
        <translation>还没有另一台机器的信息。</translation>
    </message>
    <message>
        <source>Run lscpu there and paste its output.</source>
        <translation>请在那台机器上运行 lscpu 并粘贴输出。</translation>
    </message>
    <message>
        <source>Build on a machine of that kind.</source>
        <translation>请在同类机器上构建。</translation>
    </message>
    <message>
        <source>This CPU lacks %1. The build runs tools that it has compiled with these flags, and they may die of an illegal instruction.</source>
        <translation>本机 CPU 不支持 %1。构建会运行用这些标志编译出的工具，它们可能因非法指令而崩溃。</translation>
    </message>
    <message>
        <source>Build on a machine that has them, or leave them out.</source>
        <translation>请在支持它们的机器上构建，或去掉它们。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a flag: the compiler would take it for a file.</source>
        <translation>“%1”不是标志：编译器会把它当作文件。</translation>
    </message>
    <message>
        <source>Give the whole flag, such as -march=%1.</source>
        <translation>请给出完整的标志，如 -march=%1。</translation>
    </message>
    <message>
        <source>%1 defines no --config=%2, and Bazel would refuse it.</source>
        <translation>%1 未定义 --config=%2，Bazel 会拒绝它。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请将其去掉。</translation>
    </message>
    <message>
        <source>%1 still asks about downloading Clang, but no longer defines that --config.</source>
        <translation>%1 仍会询问是否下载 Clang，但已不再定义对应的 --config。</translation>
    </message>
    <message>
        <source>Switch it off.</source>
        <translation>请将其关闭。</translation>
    </message>
    <message>
        <source>A debug build of all of TensorFlow can outgrow what the final link can address.</source>
        <translation>整个 TensorFlow 的调试版可能过大，超出最终链接的寻址范围。</translation>
    </message>
    <message>
        <source>If it does, build a release and add --per_file_copt=FILE@-g for the files that you debug.</source>
        <translation>若出现这种情况，请构建发布版，并为要调试的文件添加 --per_file_copt=FILE@-g。</translation>
    </message>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>%1 不可写。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>Correct &quot;%1&quot;.</source>
        <translation>请更正“%1”。</translation>
    </message>
    <message>
        <source>%1 holds the character &quot;%2&quot;, which Bazel or the build&apos;s scripts mishandle.</source>
        <translation>%1 含有字符“%2”，Bazel 或构建脚本无法正确处理它。</translation>
    </message>
    <message>
        <source>Move or rename it.</source>
        <translation>请将其移动或重命名。</translation>
    </message>
    <message>
        <source>Allow 6 GB or more.</source>
        <translation>请分配 6 GB 或更多。</translation>
    </message>
    <message>
        <source>The wheel will install only on %1 with Python %2.</source>
        <translation>该 wheel 只能安装在使用 Python %2 的 %1 上。</translation>
    </message>
    <message>
        <source>No Python was found.</source>
        <translation>未找到 Python。</translation>
    </message>
    <message>
        <source>Addons is configured from an installed TensorFlow, which is missing: %1</source>
        <translation>Addons 要根据已安装的 TensorFlow 来配置，但 %1</translation>
    </message>
    <message>
        <source>Install TensorFlow into that Python.</source>
        <translation>请在该 Python 中安装 TensorFlow。</translation>
    </message>
    <message>
        <source>%1 cannot compile a small C++ program</source>
        <translation>%1 无法编译一个简单的 C++ 程序</translation>
    </message>
    <message>
        <source>A program built by %1 does not start in the build&apos;s environment</source>
        <translation>%1 构建的程序无法在构建环境中启动</translation>
    </message>
    <message>
        <source>A library built by %1 does not load into the chosen Python</source>
        <translation>%1 构建的库无法加载到所选 Python 中</translation>
    </message>
    <message>
        <source>%1 cannot link a small C++ program</source>
        <translation>%1 无法链接一个简单的 C++ 程序</translation>
    </message>
    <message>
        <source>Update the environment&apos;s C++ runtime:</source>
        <translation>请更新该环境的 C++ 运行时：</translation>
    </message>
    <message>
        <source>Link the C++ library statically, or use the system&apos;s compiler.</source>
        <translation>请静态链接 C++ 库，或使用系统的编译器。</translation>
    </message>
    <message>
        <source>whether %1 builds a program that runs</source>
        <translation>%1 能否构建出可运行的程序</translation>
    </message>
    <message>
        <source>whether %1 takes the flags</source>
        <translation>%1 是否接受这些标志</translation>
    </message>
    <message>
        <source>%1 refuses the flags %2</source>
        <translation>%1 不接受标志 %2</translation>
    </message>
    <message>
        <source>Correct the flag or leave it out, or choose a newer compiler.</source>
        <translation>请更正或去掉该标志，或选择更新的编译器。</translation>
    </message>
    <message>
        <source>%1 or its assembler does not know %2, for which XNNPACK builds kernels whatever the CPU.</source>
        <translation>%1 或其汇编器不识别 %2，而无论 CPU 如何，XNNPACK 都会为其构建内核。</translation>
    </message>
    <message>
        <source>Switch those kernels off, or use a newer compiler and binutils.</source>
        <translation>请关闭这些内核，或使用更新的编译器和 binutils。</translation>
    </message>
    <message>
        <source>No %1 was found: the build needs both its header and its library.</source>
        <translation>未找到 %1：构建同时需要它的头文件和库。</translation>
    </message>
    <message>
        <source>%1 does not hold both the header and the library of %2.</source>
        <translation>%1 中 %2 的头文件和库不齐全。</translation>
    </message>
    <message>
        <source>Install %1 with its development files, or name its folder.</source>
        <translation>请安装 %1 及其开发文件，或指定其文件夹。</translation>
    </message>
    <message>
        <source>Bazel would look for %1 %2, and the installed one is %3.</source>
        <translation>Bazel 将查找 %1 %2，但已安装的是 %3。</translation>
    </message>
    <message>
        <source>Use the installed version.</source>
        <translation>请使用已安装的版本。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>未找到 CUDA 工具包。</translation>
    </message>
    <message>
        <source>%1 holds no working bin/nvcc.</source>
        <translation>%1 中没有可用的 bin/nvcc。</translation>
    </message>
    <message>
        <source>Install %1, name its folder, or build for the CPU.</source>
        <translation>请安装 %1、指定其文件夹，或改为针对 CPU 构建。</translation>
    </message>
    <message>
        <source>Bazel would look for CUDA %1, and the toolkit calls itself %2.</source>
        <translation>Bazel 将查找 CUDA %1，但工具包报告的版本是 %2。</translation>
    </message>
    <message>
        <source>Use the toolkit&apos;s version.</source>
        <translation>请使用工具包的版本。</translation>
    </message>
    <message>
        <source>This checkout does not list its downloads, so %1 could not be checked. It must be a full version, such as %2.</source>
        <translation>此源码目录未列出可下载的版本，因此无法检查 %1。它必须是完整的版本号，如 %2。</translation>
    </message>
    <message>
        <source>This checkout cannot download version %1. It knows %2.</source>
        <translation>此源码目录无法下载版本 %1。它已知的版本有 %2。</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>请使用 %1。</translation>
    </message>
    <message>
        <source>Update the driver to %1 or later, or use an older CUDA.</source>
        <translation>请把驱动更新到 %1 或更高版本，或使用较旧的 CUDA。</translation>
    </message>
    <message>
        <source>Driver %1 runs the machine code of CUDA %2, but not its PTX.</source>
        <translation>驱动 %1 能运行 CUDA %2 的机器码，但不能运行其 PTX。</translation>
    </message>
    <message>
        <source>Build for your GPU&apos;s own capability, or update the driver to %1.</source>
        <translation>请针对你的 GPU 自身的计算能力构建，或把驱动更新到 %1。</translation>
    </message>
    <message>
        <source>No compute capability is chosen.</source>
        <translation>未选择计算能力。</translation>
    </message>
    <message>
        <source>Tick at least one, or look your card up by its name.</source>
        <translation>请至少勾选一项，或按名称查找你的显卡。</translation>
    </message>
    <message>
        <source>Compute capability %1: %2</source>
        <translation>计算能力 %1：%2</translation>
    </message>
    <message>
        <source>Upstream builds hermetic CUDA with Clang only, with or without nvcc.</source>
        <translation>无论是否使用 nvcc，上游都只用 Clang 构建 hermetic CUDA。</translation>
    </message>
    <message>
        <source>Choose a Clang if the build fails.</source>
        <translation>如果构建失败，请选择 Clang。</translation>
    </message>
    <message>
        <source>No ROCm was found.</source>
        <translation>未找到 ROCm。</translation>
    </message>
    <message>
        <source>Install it, or name its folder.</source>
        <translation>请安装它，或指定其文件夹。</translation>
    </message>
    <message>
        <source>No GPU target is chosen, and no AMD GPU was found to take one from.</source>
        <translation>未选择 GPU 目标，也未找到可据以确定目标的 AMD GPU。</translation>
    </message>
    <message>
        <source>Use 2.4 or later.</source>
        <translation>请使用 2.4 或更高版本。</translation>
    </message>
    <message>
        <source>AMD tests ROCm with its own fork, ROCm/tensorflow-upstream.</source>
        <translation>AMD 用自己的分支版 ROCm/tensorflow-upstream 测试 ROCm。</translation>
    </message>
    <message>
        <source>If the build fails, use its branch r%1-rocm-enhanced.</source>
        <translation>如果构建失败，请使用它的 r%1-rocm-enhanced 分支。</translation>
    </message>
    <message>
        <source>%1 cannot be built for %2 on this system.</source>
        <translation>在此系统上无法针对 %2 构建 %1。</translation>
    </message>
    <message>
        <source>Build for the CPU.</source>
        <translation>请针对 CPU 构建。</translation>
    </message>
    <message>
        <source>whether a kernel compiles for %1</source>
        <translation>能否针对 %1 编译内核</translation>
    </message>
    <message>
        <source>An empty CUDA kernel does not compile</source>
        <translation>空的 CUDA 内核无法编译</translation>
    </message>
    <message>
        <source>whether the CUDA libraries load</source>
        <translation>CUDA 库能否加载</translation>
    </message>
    <message>
        <source>whether %1 imports</source>
        <translation>%1 能否导入</translation>
    </message>
    <message>
        <source>The build imports %1, which is installed but does not import: %2</source>
        <translation>构建需要导入 %1，它已安装但无法导入：%2</translation>
    </message>
    <message>
        <source>Install it again:</source>
        <translation>请重新安装：</translation>
    </message>
    <message>
        <source>whether there is a plain `python`</source>
        <translation>是否有不带版本号的 `python`</translation>
    </message>
    <message>
        <source>The build&apos;s scripts run a plain `python`, and there is none on the build&apos;s PATH.</source>
        <translation>构建脚本要运行不带版本号的 `python`，但构建的 PATH 中没有。</translation>
    </message>
    <message>
        <source>Provide one:</source>
        <translation>请提供一个：</translation>
    </message>
    <message>
        <source>whether the wheel&apos;s requirements can be installed</source>
        <translation>wheel 的依赖项能否安装</translation>
    </message>
    <message>
        <source>Not checked: %1. %2</source>
        <translation>未检查：%1。%2</translation>
    </message>
    <message>
        <source>pip reaches no package index.</source>
        <translation>pip 无法访问任何软件包索引。</translation>
    </message>
    <message>
        <source>The wheel will require %1, which has no ready-made wheel for Python %2 here. pip would have to compile it, which often fails.</source>
        <translation>该 wheel 将依赖 %1，而它在此没有适用于 Python %2 的现成 wheel。pip 只能自行编译，这常常会失败。</translation>
    </message>
    <message>
        <source>Use a Python of the release&apos;s era.</source>
        <translation>请使用与该版本同期的 Python。</translation>
    </message>
    <message>
        <source>Bazel&apos;s working files</source>
        <translation>Bazel 工作文件</translation>
    </message>
    <message>
        <source>temporary files</source>
        <translation>临时文件</translation>
    </message>
    <message>
        <source>the configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>the disk cache</source>
        <translation>磁盘缓存</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>构建产物</translation>
    </message>
    <message>
        <source>%1, which will hold %2, has %3 free. A whole build needs about %4 on that disk.</source>
        <translation>%1（用于存放：%2）有 %3 可用空间。完整构建在该磁盘上约需 %4。</translation>
    </message>
    <message>
        <source>Free some space, or point XDG_CACHE_HOME at a larger disk.</source>
        <translation>请释放一些空间，或把 XDG_CACHE_HOME 指向更大的磁盘。</translation>
    </message>
    <message>
        <source>Free some space, or choose a folder on a larger disk.</source>
        <translation>请释放一些空间，或选择更大磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>%1 is not an address that Bazel can use for its downloads.</source>
        <translation>%1 不是 Bazel 下载时可用的地址。</translation>
    </message>
    <message>
        <source>Write it as http://host:port.</source>
        <translation>请写成 http://host:port 的形式。</translation>
    </message>
    <message>
        <source>This machine has neither a default route nor a proxy, and the build downloads its dependencies.</source>
        <translation>本机既没有默认路由也没有代理，而构建需要下载依赖项。</translation>
    </message>
    <message>
        <source>Connect it, or supply them in a download cache or a folder of archives.</source>
        <translation>请连接网络，或通过下载缓存或压缩包文件夹提供依赖项。</translation>
    </message>
    <message>
        <source>These flags seem to hold a password or token, which would be saved with the profile and the run.</source>
        <translation>这些标志似乎含有密码或令牌，会随配置方案和构建记录一起保存。</translation>
    </message>
    <message>
        <source>Move it to ~/.netrc or ~/.bazelrc.</source>
        <translation>请将其移到 ~/.netrc 或 ~/.bazelrc 中。</translation>
    </message>
    <message>
        <source>-march=native means other code on each CPU, and a shared cache cannot tell them apart.</source>
        <translation>-march=native 在不同 CPU 上会生成不同的代码，而共享缓存无法区分它们。</translation>
    </message>
    <message>
        <source>Name the CPU or its instruction sets instead.</source>
        <translation>请改为明确指定 CPU 或其指令集。</translation>
    </message>
    <message>
        <source>It is spelled out as this CPU&apos;s instruction sets.</source>
        <translation>它已展开为本机 CPU 的各个指令集。</translation>
    </message>
    <message>
        <source>The wheel would be compiled against NumPy %1, but requires %2, and may not import with that.</source>
        <translation>该 wheel 将针对 NumPy %1 编译，却要求 %2，与后者搭配时可能无法导入。</translation>
    </message>
    <message>
        <source>Build with the one that it requires:</source>
        <translation>请用它要求的版本构建：</translation>
    </message>
    <message>
        <source>This Python has protobuf %1, under which %2 does not import.</source>
        <translation>此 Python 装有 protobuf %1，%2 在该版本下无法导入。</translation>
    </message>
    <message>
        <source>Install an older one:</source>
        <translation>请安装较旧的版本：</translation>
    </message>
    <message>
        <source>%1 does not build its wheel with %2.</source>
        <translation>%1 不使用 %2 构建 wheel。</translation>
    </message>
    <message>
        <source>Name no target, and tfwizard builds this release&apos;s wheel.</source>
        <translation>不要指定目标，tfwizard 就会构建此版本的 wheel。</translation>
    </message>
    <message>
        <source>The flags ask for a wheel for Python %1, which the chosen Python %2 will not install.</source>
        <translation>这些标志要求构建 Python %1 的 wheel，而所选的 Python %2 无法安装它。</translation>
    </message>
    <message>
        <source>Leave the flag out, and choose that Python instead.</source>
        <translation>请去掉该标志，改为选择那个版本的 Python。</translation>
    </message>
    <message>
        <source>This source ignores a %1 at run time, whatever it is built for: it accepts %2.</source>
        <translation>无论针对什么构建，此源码在运行时都会忽略 %1：它只接受 %2。</translation>
    </message>
    <message>
        <source>Use a release that lists it, or build for a close relative and set HSA_OVERRIDE_GFX_VERSION.</source>
        <translation>请使用支持它的版本，或针对相近的型号构建并设置 HSA_OVERRIDE_GFX_VERSION。</translation>
    </message>
    <message>
        <source>%1 was version %2 in the last build here. Bazel remembers that one&apos;s header folders, and will reject the new ones.</source>
        <translation>上次在此构建时 %1 的版本是 %2。Bazel 记住了那个版本的头文件目录，会拒绝新的目录。</translation>
    </message>
    <message>
        <source>%1 is read-only, and the build has to write its configuration there.</source>
        <translation>%1 是只读的，而构建必须在其中写入配置。</translation>
    </message>
    <message>
        <source>Make it writable, or copy it to a folder of your own.</source>
        <translation>请将其设为可写，或复制到你自己的文件夹。</translation>
    </message>
    <message>
        <source>%1 is newer than any release that tfwizard knows. It is configured by the features found in its files, and judged like %2.</source>
        <translation>%1 比 tfwizard 已知的所有版本都新。将根据其文件中发现的特性来配置，并参照 %2 进行评估。</translation>
    </message>
    <message>
        <source>Before 1.15, only CPU builds are configured as upstream would.</source>
        <translation>对于 1.15 之前的版本，只有 CPU 构建的配置与上游一致。</translation>
    </message>
    <message>
        <source>Use 1.15 or later.</source>
        <translation>请使用 1.15 或更高版本。</translation>
    </message>
    <message>
        <source>No Python on this machine fits %1.</source>
        <translation>本机没有适合 %1 的 Python。</translation>
    </message>
    <message>
        <source>No compiler on this machine fits %1.</source>
        <translation>本机没有适合 %1 的编译器。</translation>
    </message>
    <message>
        <source>Make a venv, install them there and choose it:</source>
        <translation>请创建 venv，在其中安装它们，然后选择该 venv：</translation>
    </message>
    <message>
        <source>Install them:</source>
        <translation>请安装它们：</translation>
    </message>
    <message>
        <source>%1 needs %2, and this Python has %3.</source>
        <translation>%1 需要 %2，而此 Python 中的是 %3。</translation>
    </message>
    <message>
        <source>Install one:</source>
        <translation>请安装一个：</translation>
    </message>
    <message>
        <source>TensorFlow does not import: %1</source>
        <translation>TensorFlow 无法导入：%1</translation>
    </message>
    <message>
        <source>Repair or reinstall it.</source>
        <translation>请修复或重新安装。</translation>
    </message>
    <message>
        <source>This Python cannot make a venv, so the wheel will not be verified.</source>
        <translation>此 Python 无法创建 venv，因此不会验证 wheel。</translation>
    </message>
    <message>
        <source>Install its venv module:</source>
        <translation>请安装它的 venv 模块：</translation>
    </message>
    <message>
        <source>No Clang was found.</source>
        <translation>未找到 Clang。</translation>
    </message>
    <message>
        <source>No C++ compiler was found.</source>
        <translation>未找到 C++ 编译器。</translation>
    </message>
    <message>
        <source>The settings ask for Clang, and %1 is GCC, which will refuse Clang&apos;s flags.</source>
        <translation>设置要求使用 Clang，但 %1 是 GCC，它会拒绝 Clang 的标志。</translation>
    </message>
    <message>
        <source>Choose a Clang, or build with GCC and nvcc.</source>
        <translation>请选择 Clang，或用 GCC 和 nvcc 构建。</translation>
    </message>
    <message>
        <source>%1 is in no system folder, and %2.</source>
        <translation>系统文件夹中没有 %1，而%2。</translation>
    </message>
    <message>
        <source>Install it:</source>
        <translation>请安装：</translation>
    </message>
    <message>
        <source>packaging needs it at the very end</source>
        <translation>最后的打包步骤需要它</translation>
    </message>
    <message>
        <source>Bazel needs the full Xcode, and it does not answer</source>
        <translation>Bazel 需要完整版 Xcode，但它没有响应</translation>
    </message>
    <message>
        <source>The checkout has an untracked file with a space in its name, which can break packaging: %1</source>
        <translation>源码目录中有一个名称含空格的未跟踪文件，可能导致打包失败：%1</translation>
    </message>
    <message>
        <source>Correct the patch, or take it out of the profile.</source>
        <translation>请更正该补丁，或将其从配置方案中移除。</translation>
    </message>
    <message>
        <source>The imported file sets %1 to %2, and this build sets it to %3.</source>
        <translation>导入的文件把 %1 设为 %2，而本次构建将其设为 %3。</translation>
    </message>
    <message>
        <source>The imported file sets %1 to %2, and this build leaves it out.</source>
        <translation>导入的文件把 %1 设为 %2，而本次构建不设置它。</translation>
    </message>
    <message>
        <source>Line %1 of %2 overrides your choice: it sets %3 to %4, not %5.</source>
        <translation>%2 的第 %1 行覆盖了你的选择：它把 %3 设为 %4，而不是 %5。</translation>
    </message>
    <message>
        <source>Remove that line, unless you mean it.</source>
        <translation>若非有意为之，请删除该行。</translation>
    </message>
    <message>
        <source>Addons and imported rc files name this machine&apos;s own folders, so they cannot go into a Dockerfile.</source>
        <translation>Addons 和导入的 rc 文件引用了本机的文件夹，因此不能写入 Dockerfile。</translation>
    </message>
    <message>
        <source>Export a script instead.</source>
        <translation>请改为导出脚本。</translation>
    </message>
    <message>
        <source>This recompiles everything, because of: %1.</source>
        <translation>这会导致全部重新编译，原因：%1。</translation>
    </message>
    <message>
        <source>This recompiles only what these settings touch: %1.</source>
        <translation>这只会重新编译受这些设置影响的部分：%1。</translation>
    </message>
    <message>
        <source>These settings recompile nothing.</source>
        <translation>这些设置不会导致重新编译。</translation>
    </message>
    <message>
        <source>%1 is a plain Bazel workspace, so there is nothing to configure.</source>
        <translation>%1 是普通的 Bazel 工作区，无需配置。</translation>
    </message>
    <message>
        <source>No longer applies</source>
        <translation>不再适用</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Path is missing</source>
        <translation>路径不存在</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>不适合</translation>
    </message>
    <message>
        <source>Linking %1 for %2, %3, %4</source>
        <translation>正在链接 %1，已用时 %2，%3，%4</translation>
    </message>
    <message>
        <source>Compiling %1 for %2, %3, %4</source>
        <translation>正在编译 %1，已用时 %2，%3，%4</translation>
    </message>
    <message>
        <source>Working on %1 for %2, %3, %4</source>
        <translation>正在处理 %1，已用时 %2，%3，%4</translation>
    </message>
    <message>
        <source>CPU busy</source>
        <translation>CPU 繁忙</translation>
    </message>
    <message>
        <source>CPU idle</source>
        <translation>CPU 空闲</translation>
    </message>
    <message>
        <source>Stalled: no progress, no output and no CPU use for %1</source>
        <translation>已停滞：没有进展、没有输出、也未使用 CPU，已持续 %1</translation>
    </message>
    <message>
        <source>Held back until there is memory</source>
        <translation>已挂起，等待可用内存</translation>
    </message>
    <message>
        <source>%1. The others wait for memory</source>
        <translation>%1。其余动作在等待内存</translation>
    </message>
    <message>
        <source>Working on %1</source>
        <translation>正在处理 %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作数</translation>
    </message>
    <message>
        <source>Evictions</source>
        <translation>驱逐次数</translation>
    </message>
    <message>
        <source>Slowest action</source>
        <translation>最慢的动作</translation>
    </message>
    <message>
        <source>Run %1 is still building.</source>
        <translation>构建 %1 仍在进行。</translation>
    </message>
    <message>
        <source>Stop it first.</source>
        <translation>请先将其停止。</translation>
    </message>
    <message>
        <source>There is no earlier build of this checkout to forecast from.</source>
        <translation>此源码目录没有以往的构建可供预估。</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1 / %2 actions</source>
        <translation>%1 / %2 个动作</translation>
    </message>
    <message>
        <source>There is no program at %1.</source>
        <translation>%1 处没有程序。</translation>
    </message>
    <message>
        <source>%1 is not Bazel.</source>
        <translation>%1 不是 Bazel。</translation>
    </message>
    <message>
        <source>%1 is neither GCC nor Clang.</source>
        <translation>%1 既不是 GCC 也不是 Clang。</translation>
    </message>
    <message>
        <source>The text does not say which instructions a CPU has.</source>
        <translation>这段文本没有说明 CPU 支持哪些指令。</translation>
    </message>
    <message>
        <source>Paste the output of lscpu, cat /proc/cpuinfo or sysctl -a, or TensorFlow&apos;s warning about unused instructions.</source>
        <translation>请粘贴 lscpu、cat /proc/cpuinfo 或 sysctl -a 的输出，或 TensorFlow 关于未使用指令的警告。</translation>
    </message>
    <message>
        <source>%1 mixes nvcc %2 with the headers of CUDA %3.</source>
        <translation>%1 混用了 nvcc %2 和 CUDA %3 的头文件。</translation>
    </message>
    <message>
        <source>%1 does not answer like a Python interpreter.</source>
        <translation>%1 的响应不像 Python 解释器。</translation>
    </message>
    <message>
        <source>%1 holds no ROCm.</source>
        <translation>%1 中没有 ROCm。</translation>
    </message>
    <message>
        <source>It gave no answer within %1.</source>
        <translation>它在 %1 内没有响应。</translation>
    </message>
    <message>
        <source>only one of TF_NEED_CUDA, TF_NEED_ROCM and TF_NEED_OPENCL_SYCL can be on.</source>
        <translation>TF_NEED_CUDA、TF_NEED_ROCM 和 TF_NEED_OPENCL_SYCL 只能启用其一。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compute capability.</source>
        <translation>“%1”不是有效的计算能力。</translation>
    </message>
    <message>
        <source>Write it as 7.5, sm_75 or compute_75, or give the card&apos;s name.</source>
        <translation>请写成 7.5、sm_75 或 compute_75 的形式，或给出显卡名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means capability %2, and TensorFlow needs at least 3.0.</source>
        <translation>“%1”表示计算能力 %2，而 TensorFlow 至少需要 3.0。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a gfx target.</source>
        <translation>“%1”不是 gfx 目标。</translation>
    </message>
    <message>
        <source>Write it as gfx1030, or give the card&apos;s name.</source>
        <translation>请写成 gfx1030 的形式，或给出显卡名称。</translation>
    </message>
    <message>
        <source>A profile needs a name of one short line.</source>
        <translation>配置方案需要一个简短的单行名称。</translation>
    </message>
    <message>
        <source>There is a profile called &quot;%1&quot; already.</source>
        <translation>已有名为“%1”的配置方案。</translation>
    </message>
    <message>
        <source>Choose another name, or delete that one.</source>
        <translation>请换一个名称，或删除原有的方案。</translation>
    </message>
    <message>
        <source>The practice project</source>
        <translation>练习项目</translation>
    </message>
    <message>
        <source>There is no profile or file called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的配置方案或文件。</translation>
    </message>
    <message>
        <source>The profiles are: %1.</source>
        <translation>现有的配置方案：%1。</translation>
    </message>
    <message>
        <source>Only your own saved profiles can be renamed or deleted.</source>
        <translation>只有你自己保存的配置方案才能重命名或删除。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>No such profile was deleted.</source>
        <translation>没有删除过这个配置方案。</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>没有“%1”这个选项。</translation>
    </message>
    <message>
        <source>`tfwizard-cli options` lists them.</source>
        <translation>`tfwizard-cli options` 可列出所有选项。</translation>
    </message>
    <message>
        <source>Did you mean: %1?</source>
        <translation>你是不是想输入：%1？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>“%1”不是%2。</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>有效的开关值（yes 或 no）</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下值之一：%1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>a size such as 12G or 1500M</source>
        <translation>形如 12G 或 1500M 的大小</translation>
    </message>
    <message>
        <source>%1 is below the minimum of %2M.</source>
        <translation>%1 小于最小值 %2M。</translation>
    </message>
    <message>
        <source>The address holds a login or a query, which would be saved with the profile.</source>
        <translation>该地址含有登录信息或查询参数，会随配置方案一起保存。</translation>
    </message>
    <message>
        <source>Put the login into ~/.netrc, where Bazel finds it.</source>
        <translation>请把登录信息放入 ~/.netrc，Bazel 会从那里读取。</translation>
    </message>
    <message>
        <source>an address such as https://cache.example.org:8080 or grpc://host:9092</source>
        <translation>形如 https://cache.example.org:8080 或 grpc://host:9092 的地址</translation>
    </message>
    <message>
        <source>a name of letters, digits, dots, dashes and underscores</source>
        <translation>由字母、数字、点、连字符和下划线组成的名称</translation>
    </message>
    <message>
        <source>a version such as 12.5.1</source>
        <translation>形如 12.5.1 的版本号</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>A quote is left open in: %1</source>
        <translation>引号未闭合：%1</translation>
    </message>
    <message>
        <source>The value holds a line break or a control character, which Bazel&apos;s rc files cannot carry.</source>
        <translation>该值含有换行符或控制字符，无法写入 Bazel 的 rc 文件。</translation>
    </message>
    <message>
        <source>%1: write the value as text, in quotes.</source>
        <translation>%1：请把值写成带引号的文本。</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep.</source>
        <translation>它的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>it has no &quot;format&quot; number, so it is not one of tfwizard&apos;s files.</source>
        <translation>它没有 &quot;format&quot; 编号，因此不是 tfwizard 的文件。</translation>
    </message>
    <message>
        <source>it has format %1, from a newer tfwizard.</source>
        <translation>它的格式为 %1，来自更新版本的 tfwizard。</translation>
    </message>
    <message>
        <source>it has no &quot;options&quot; object.</source>
        <translation>它没有 &quot;options&quot; 对象。</translation>
    </message>
    <message>
        <source>%1 is from a newer tfwizard.</source>
        <translation>%1 来自更新版本的 tfwizard。</translation>
    </message>
    <message>
        <source>Save under another name.</source>
        <translation>请用其他名称保存。</translation>
    </message>
    <message>
        <source>it is not a Bazel rc file: no line starts with a command such as `build`.</source>
        <translation>它不是 Bazel rc 文件：没有任何一行以 `build` 之类的命令开头。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed after the import, and its lines depend on the release.</source>
        <translation>“%1”在导入后被更改过，而它对应的行因版本而异。</translation>
    </message>
    <message>
        <source>Name the checkout with --source.</source>
        <translation>请用 --source 指定源码目录。</translation>
    </message>
    <message>
        <source>The toolchain patch is for Addons up to 0.16, with a CUDA toolkit and a compiler chosen.</source>
        <translation>工具链补丁适用于 Addons 0.16 及更早版本，且须已选择 CUDA 工具包和编译器。</translation>
    </message>
    <message>
        <source>%1 does not tell its header folders.</source>
        <translation>%1 未报告其头文件目录。</translation>
    </message>
    <message>
        <source>The toolchain files under %1 are missing, or edited already.</source>
        <translation>%1 下的工具链文件缺失，或已被修改。</translation>
    </message>
    <message>
        <source>Undo the earlier patch first.</source>
        <translation>请先撤销之前的补丁。</translation>
    </message>
    <message>
        <source>%1 does not match its published SHA-256, and was deleted.</source>
        <translation>%1 与公布的 SHA-256 不符，已删除。</translation>
    </message>
    <message>
        <source>%1 answers with HTTP status %2.</source>
        <translation>%1 返回 HTTP 状态 %2。</translation>
    </message>
    <message>
        <source>%1 holds no SHA-256.</source>
        <translation>%1 中没有 SHA-256。</translation>
    </message>
    <message>
        <source>Receiving: %1</source>
        <translation>正在接收：%1</translation>
    </message>
    <message>
        <source>Could not create %1.</source>
        <translation>无法创建 %1。</translation>
    </message>
    <message>
        <source>It wants a login, which this test does not send. Bazel takes it from ~/.netrc.</source>
        <translation>它要求登录，而此测试不发送登录信息。Bazel 会从 ~/.netrc 读取。</translation>
    </message>
    <message>
        <source>Check the address, or switch uploading off if the cache is read-only.</source>
        <translation>请检查地址；如果缓存是只读的，请关闭上传。</translation>
    </message>
    <message>
        <source>%1 takes uploads, but does not give them back.</source>
        <translation>%1 接受上传，但无法取回上传的内容。</translation>
    </message>
    <message>
        <source>%1 stored a file and gave it back.</source>
        <translation>%1 已成功存入并取回一个文件。</translation>
    </message>
    <message>
        <source>%1 answers. Uploading was not tried.</source>
        <translation>%1 有响应。未尝试上传。</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在统计</translation>
    </message>
    <message>
        <source>nothing arrived for %1</source>
        <translation>持续 %1 未收到数据</translation>
    </message>
    <message>
        <source>the connection was cut</source>
        <translation>连接已中断</translation>
    </message>
    <message>
        <source>%1 needs Python %2 with its headers and venv module, and this machine has none.</source>
        <translation>%1 需要带头文件和 venv 模块的 Python %2，但本机没有。</translation>
    </message>
    <message>
        <source>Install it, or a tool with which tfwizard can create it: micromamba, conda, uv.</source>
        <translation>请安装它，或安装 micromamba、conda 或 uv，供 tfwizard 用来创建。</translation>
    </message>
    <message>
        <source>%1 is built without Python.</source>
        <translation>%1 的构建不使用 Python。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation>请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>None of those found suits this source.</source>
        <translation>找到的都不适合此源码。</translation>
    </message>
    <message>
        <source>The last build here used it, so nothing recompiles on its account.</source>
        <translation>上次在此构建时用的就是它，因此不会因它而重新编译。</translation>
    </message>
    <message>
        <source>The closest of those found to what this source was tested with.</source>
        <translation>在找到的当中，它最接近此源码测试时所用的版本。</translation>
    </message>
    <message>
        <source>It suits this source.</source>
        <translation>它适合此源码。</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>It leaves %1 of %2 to the desktop. The build takes less whenever other programs need more.</source>
        <translation>从 %2 中留出 %1 给桌面。其他程序需要更多内存时，构建会相应少用。</translation>
    </message>
    <message>
        <source>No GPU was found. You can still build for one on another machine.</source>
        <translation>未找到 GPU。你仍可以为其他机器上的 GPU 构建。</translation>
    </message>
    <message>
        <source>This Clang is too old for your GPUs.</source>
        <translation>此 Clang 对你的 GPU 来说太旧。</translation>
    </message>
    <message>
        <source>The chosen Clang compiles the GPU code too.</source>
        <translation>所选的 Clang 也用于编译 GPU 代码。</translation>
    </message>
    <message>
        <source>Your GPU is newer than this compiler, so it gets the newest PTX that can be built.</source>
        <translation>你的 GPU 比此编译器新，因此使用能构建的最新 PTX。</translation>
    </message>
    <message>
        <source>No GPU was found, so these are the most common ones. Look your card up by its name.</source>
        <translation>未找到 GPU，因此选了最常见的几项。请按名称查找你的显卡。</translation>
    </message>
    <message>
        <source>Verification is switched off.</source>
        <translation>验证已关闭。</translation>
    </message>
    <message>
        <source>The wheel is for another CPU: this one lacks %1.</source>
        <translation>该 wheel 面向其他 CPU：本机 CPU 不支持 %1。</translation>
    </message>
    <message>
        <source>This Python cannot make a venv to try the wheel in.</source>
        <translation>此 Python 无法创建用于试运行 wheel 的 venv。</translation>
    </message>
    <message>
        <source>Python 2 cannot make a venv to try the wheel in.</source>
        <translation>Python 2 无法创建用于试运行 wheel 的 venv。</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>打补丁</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>获取依赖</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>依赖项</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>writes %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>applies %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>copies %1 to %2</source>
        <translation>把 %1 复制到 %2</translation>
    </message>
    <message>
        <source>Choose a checkout, or the practice project.</source>
        <translation>请选择源码目录或练习项目。</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Your choices need a compiler from this machine.</source>
        <translation>你的选择需要使用本机的编译器。</translation>
    </message>
    <message>
        <source>It is the one that this release was tested with.</source>
        <translation>此版本测试时用的就是它。</translation>
    </message>
    <message>
        <source>%1 cannot be built with %2: %3.</source>
        <translation>%1 无法用 %2 构建：%3。</translation>
    </message>
    <message>
        <source>%1 may not build with %2: %3.</source>
        <translation>%1 可能无法用 %2 构建：%3。</translation>
    </message>
    <message>
        <source>%1 was tested with %2, not %3.</source>
        <translation>%1 测试时用的是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>It often works. If the build fails, try %1.</source>
        <translation>通常也能用。如果构建失败，请尝试 %1。</translation>
    </message>
    <message>
        <source>%1 needs %2, and this is %3.</source>
        <translation>%1 需要 %2，而这是 %3。</translation>
    </message>
    <message>
        <source>Choose or install %1.</source>
        <translation>请选择或安装 %1。</translation>
    </message>
    <message>
        <source>Addons is built against an installed TensorFlow, and this Python has none.</source>
        <translation>Addons 要针对已安装的 TensorFlow 构建，但此 Python 中没有。</translation>
    </message>
    <message>
        <source>Install TensorFlow %1 into it, or choose the Python that has it.</source>
        <translation>请在其中安装 TensorFlow %1，或选择已装有它的 Python。</translation>
    </message>
    <message>
        <source>The ops of %1 are made for TensorFlow %2, and this Python has %3.</source>
        <translation>%1 的算子是为 TensorFlow %2 编写的，而此 Python 中的是 %3。</translation>
    </message>
    <message>
        <source>No Addons release is made for that TensorFlow. Install TensorFlow %1.</source>
        <translation>没有适配该 TensorFlow 的 Addons 版本。请安装 TensorFlow %1。</translation>
    </message>
    <message>
        <source>Check out Addons %1, which matches it.</source>
        <translation>请检出与之匹配的 Addons %1。</translation>
    </message>
    <message>
        <source>CUDA %1 accepts at most %2 as its host compiler, not %3.</source>
        <translation>CUDA %1 的主机编译器最高支持 %2，不支持 %3。</translation>
    </message>
    <message>
        <source>and on NVIDIA GPUs CUDA %1 with cuDNN %2</source>
        <translation>在 NVIDIA GPU 上还需 CUDA %1 和 cuDNN %2</translation>
    </message>
    <message>
        <source>It is made for %1.</source>
        <translation>它适配 %1。</translation>
    </message>
    <message>
        <source>Choose another interpreter, or repair this one.</source>
        <translation>请选择其他解释器，或修复此解释器。</translation>
    </message>
    <message>
        <source>%1 has no development headers (Python.h).</source>
        <translation>%1 没有开发头文件（Python.h）。</translation>
    </message>
    <message>
        <source>Install them.</source>
        <translation>请安装它们。</translation>
    </message>
    <message>
        <source>Choose another compiler.</source>
        <translation>请选择其他编译器。</translation>
    </message>
    <message>
        <source>%1 cannot compile C++: its C++ front end or standard headers are missing.</source>
        <translation>%1 无法编译 C++：缺少 C++ 前端或标准头文件。</translation>
    </message>
    <message>
        <source>Install the libstdc++ headers of the newest GCC on this machine.</source>
        <translation>请安装本机最新 GCC 的 libstdc++ 头文件。</translation>
    </message>
    <message>
        <source>Install the matching g++.</source>
        <translation>请安装匹配的 g++。</translation>
    </message>
    <message>
        <source>Bazelisk will download a Bazel, which needs a network.</source>
        <translation>Bazelisk 将下载 Bazel，这需要联网。</translation>
    </message>
    <message>
        <source>%1 does not tell its version.</source>
        <translation>%1 未报告其版本。</translation>
    </message>
    <message>
        <source>%1 needs %2, and %3 is %4.</source>
        <translation>%1 需要 %2，而 %3 是 %4。</translation>
    </message>
    <message>
        <source>Choose another toolkit, or reinstall this one.</source>
        <translation>请选择其他工具包，或重新安装此工具包。</translation>
    </message>
    <message>
        <source>The toolkit in %1 lacks %2.</source>
        <translation>%1 中的工具包缺少 %2。</translation>
    </message>
    <message>
        <source>Install the whole toolkit, with its development libraries.</source>
        <translation>请安装完整的工具包，包括开发库。</translation>
    </message>
    <message>
        <source>Choose the folder above bin/hipcc.</source>
        <translation>请选择 bin/hipcc 的上级文件夹。</translation>
    </message>
    <message>
        <source>The ROCm in %1 lacks %2.</source>
        <translation>%1 中的 ROCm 缺少 %2。</translation>
    </message>
    <message>
        <source>Install AMD&apos;s rocm-dev and rocm-libs packages, which hold them all.</source>
        <translation>请安装 AMD 的 rocm-dev 和 rocm-libs 软件包，其中包含全部所需组件。</translation>
    </message>
    <message>
        <source>No GPU has it.</source>
        <translation>没有 GPU 具有此计算能力。</translation>
    </message>
    <message>
        <source>It may be a CUDA version. Look the card up by its name.</source>
        <translation>它可能是 CUDA 版本号。请按名称查找显卡。</translation>
    </message>
    <message>
        <source>CUDA %1 cannot build for it.</source>
        <translation>CUDA %1 无法针对它构建。</translation>
    </message>
    <message>
        <source>Leave it out, or use an older CUDA.</source>
        <translation>请将其去掉，或使用较旧的 CUDA。</translation>
    </message>
    <message>
        <source>Use a newer CUDA, or build PTX for an older capability, which newer cards can run.</source>
        <translation>请使用更新的 CUDA，或针对较低的计算能力构建 PTX，较新的显卡也能运行。</translation>
    </message>
    <message>
        <source>%1 cannot build for it.</source>
        <translation>%1 无法针对它构建。</translation>
    </message>
    <message>
        <source>Use Clang %1 or later, or nvcc.</source>
        <translation>请使用 Clang %1 或更高版本，或使用 nvcc。</translation>
    </message>
    <message>
        <source>Use compute_90, whose PTX newer cards can run.</source>
        <translation>请使用 compute_90，较新的显卡能运行其 PTX。</translation>
    </message>
    <message>
        <source>%1 does not know %2.</source>
        <translation>%1 不识别 %2。</translation>
    </message>
    <message>
        <source>Leave it out, or use a newer compiler.</source>
        <translation>请将其去掉，或使用更新的编译器。</translation>
    </message>
    <message>
        <source>Run %1 is not running.</source>
        <translation>构建 %1 未在运行。</translation>
    </message>
    <message>
        <source>The supervisor of run %1 does not answer.</source>
        <translation>构建 %1 的监管进程没有响应。</translation>
    </message>
    <message>
        <source>Unknown request.</source>
        <translation>未知请求。</translation>
    </message>
    <message>
        <source>Run %1 is already building in %2.</source>
        <translation>构建 %1 已在 %2 中进行。</translation>
    </message>
    <message>
        <source>Another tfwizard is already building in %1.</source>
        <translation>另一个 tfwizard 已在 %1 中构建。</translation>
    </message>
    <message>
        <source>Wait for it, or use another checkout.</source>
        <translation>请等它结束，或使用其他源码目录。</translation>
    </message>
    <message>
        <source>Could not start %1.</source>
        <translation>无法启动 %1。</translation>
    </message>
    <message>
        <source>tfwizard-cli must be installed beside tfwizard.</source>
        <translation>tfwizard-cli 必须与 tfwizard 安装在同一文件夹。</translation>
    </message>
    <message>
        <source>The build&apos;s supervisor did not start.</source>
        <translation>构建的监管进程未能启动。</translation>
    </message>
    <message>
        <source>Run %1 has succeeded, so there is nothing to resume.</source>
        <translation>构建 %1 已成功，无需继续。</translation>
    </message>
    <message>
        <source>Run %1 has succeeded, so there is nothing to throttle.</source>
        <translation>构建 %1 已成功，无需限制资源。</translation>
    </message>
    <message>
        <source>Only a run that has failed or been stopped can take other settings.</source>
        <translation>只有已失败或已停止的构建才能更改设置。</translation>
    </message>
    <message>
        <source>Try `tfwizard-cli build --practice`.</source>
        <translation>试试 `tfwizard-cli build --practice`。</translation>
    </message>
    <message>
        <source>`tfwizard-cli runs` lists them.</source>
        <translation>`tfwizard-cli runs` 可列出所有构建。</translation>
    </message>
    <message>
        <source>Several runs end in &quot;%1&quot;.</source>
        <translation>有多个构建的 ID 以“%1”结尾。</translation>
    </message>
    <message>
        <source>Give more of the id.</source>
        <translation>请给出更完整的 ID。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stalled at %1%: %2</source>
        <translation>停滞在 %1%：%2</translation>
    </message>
    <message>
        <source>%1% %2</source>
        <translation>%1% %2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>estimating the time left</source>
        <translation>正在估算剩余时间</translation>
    </message>
    <message>
        <source>The %1 step failed: %2</source>
        <translation>“%1”步骤失败：%2</translation>
    </message>
    <message>
        <source>The disk of %1 had no room left.</source>
        <translation>%1 所在的磁盘已没有空间。</translation>
    </message>
    <message>
        <source>The %1 step failed, for no cause that tfwizard knows. Its first error:
%2</source>
        <translation>“%1”步骤失败，tfwizard 无法识别原因。第一条错误是：
%2</translation>
    </message>
    <message>
        <source>Fix that and resume: what was compiled is kept.</source>
        <translation>请修复后继续构建：已编译的内容会保留。</translation>
    </message>
    <message>
        <source>The %1 step ended with status %2.</source>
        <translation>“%1”步骤结束，退出状态为 %2。</translation>
    </message>
    <message>
        <source>The log may say why.</source>
        <translation>日志中可能有原因。</translation>
    </message>
    <message>
        <source>Its requirements could not be installed.</source>
        <translation>无法安装它的依赖项。</translation>
    </message>
    <message>
        <source>Backed up %1 as %2</source>
        <translation>已将 %1 备份为 %2</translation>
    </message>
    <message>
        <source>Linked %1 to %2</source>
        <translation>已将 %1 链接到 %2</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 已是最新</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>The build left nothing that matches %1.</source>
        <translation>构建没有生成与 %1 匹配的文件。</translation>
    </message>
    <message>
        <source>The log of the steps before this one may say why.</source>
        <translation>之前步骤的日志中可能有原因。</translation>
    </message>
    <message>
        <source>%1 does not start: %2</source>
        <translation>%1 无法启动：%2</translation>
    </message>
    <message>
        <source>The wheel is for %1, and this is Linux on %2.</source>
        <translation>该 wheel 面向 %1，而本机是 %2 上的 Linux。</translation>
    </message>
    <message>
        <source>The wheel is for another CPU: it uses instructions that this one lacks.</source>
        <translation>该 wheel 面向其他 CPU：它使用了本机 CPU 不支持的指令。</translation>
    </message>
    <message>
        <source>There is nothing to compare with in %1: %2</source>
        <translation>%1 中没有可供比较的对象：%2</translation>
    </message>
    <message>
        <source>Copy or build it again.</source>
        <translation>请重新复制或构建。</translation>
    </message>
    <message>
        <source>It is intact, but holds neither TensorFlow nor Addons, so there is nothing to compute with.</source>
        <translation>它完好无损，但既不含 TensorFlow 也不含 Addons，因此无法试算。</translation>
    </message>
    <message>
        <source>Looking at this machine</source>
        <translation>正在检测本机</translation>
    </message>
    <message>
        <source>%1 is not a %2 that can make a venv.</source>
        <translation>%1 不是能创建 venv 的 %2。</translation>
    </message>
    <message>
        <source>No %1 that can make a venv was found.</source>
        <translation>未找到能创建 venv 的 %1。</translation>
    </message>
    <message>
        <source>%1 is no venv or conda environment, and tfwizard changes no other Python.</source>
        <translation>%1 不是 venv 或 conda 环境，而 tfwizard 不会改动其他 Python。</translation>
    </message>
    <message>
        <source>Make a venv, and install into that.</source>
        <translation>请创建 venv，并安装到其中。</translation>
    </message>
    <message>
        <source>%1 is not a checkout of TensorFlow, nor any other Bazel workspace.</source>
        <translation>%1 既不是 TensorFlow 的源码目录，也不是其他 Bazel 工作区。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>你是不是指 %1？</translation>
    </message>
    <message>
        <source>Choose the folder that holds configure.py and WORKSPACE.</source>
        <translation>请选择包含 configure.py 和 WORKSPACE 的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>no commit yet</source>
        <translation>尚无提交</translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>no changes</source>
        <translation>无更改</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed file(s)</source>
        <translation>
            <numerusform>%Ln 个文件有更改</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a file of the checkout.</source>
        <translation>%1 不是源码目录中的文件。</translation>
    </message>
    <message>
        <source>The patch %1 does not apply: %2</source>
        <translation>补丁 %1 无法应用：%2</translation>
    </message>
    <message>
        <source>No file was changed.</source>
        <translation>未更改任何文件。</translation>
    </message>
    <message>
        <source>%1 is applied already</source>
        <translation>%1 已应用过</translation>
    </message>
    <message>
        <source>Applied %1</source>
        <translation>已应用 %1</translation>
    </message>
    <message>
        <source>Undid %1</source>
        <translation>已撤销 %1</translation>
    </message>
    <message>
        <source>%1 is not applied</source>
        <translation>%1 未应用</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>正在查询 %1</translation>
    </message>
    <message>
        <source>This clone has no history, and libgit2 before 1.7 cannot fetch into such a one.</source>
        <translation>此克隆没有历史记录，而 1.7 之前的 libgit2 无法向这种克隆获取更新。</translation>
    </message>
    <message>
        <source>Clone the other release into a new folder.</source>
        <translation>请把另一个版本克隆到新文件夹。</translation>
    </message>
    <message>
        <source>Could not fetch from %1: %2</source>
        <translation>无法从 %1 获取：%2</translation>
    </message>
    <message>
        <source>It wants a login. Use its SSH address, with your key in the SSH agent.</source>
        <translation>它要求登录。请使用其 SSH 地址，并把你的密钥加入 SSH agent。</translation>
    </message>
    <message>
        <source>Check the address, the connection and https_proxy.</source>
        <translation>请检查地址、网络连接和 https_proxy。</translation>
    </message>
    <message>
        <source>There is no tag or branch &quot;%1&quot;.</source>
        <translation>没有名为“%1”的标签或分支。</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>Could not check out %1: %2</source>
        <translation>无法检出 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not a git clone.</source>
        <translation>%1 不是 git 克隆。</translation>
    </message>
    <message>
        <source>AMD&apos;s fork</source>
        <translation>AMD 分支版</translation>
    </message>
    <message>
        <source>%1 has no remote called origin.</source>
        <translation>%1 没有名为 origin 的远程仓库。</translation>
    </message>
    <message>
        <source>%1 has changes that are not committed: %2.</source>
        <translation>%1 有未提交的更改：%2。</translation>
    </message>
    <message>
        <source>Commit or stash them, or undo the profile&apos;s patches.</source>
        <translation>请提交或贮藏（stash）这些更改，或撤销配置方案的补丁。</translation>
    </message>
    <message>
        <source>%1 has commits that are on no branch, and would be left behind.</source>
        <translation>%1 有不属于任何分支的提交，它们会被遗落。</translation>
    </message>
    <message>
        <source>Give them a branch first.</source>
        <translation>请先为它们创建分支。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>The GPU computed it too: %1, against %2 on the CPU.</source>
        <translation>GPU 也完成了计算：用时 %1，CPU 用时 %2。</translation>
    </message>
    <message>
        <source>This machine has no GPU to run the wheel&apos;s GPU code.</source>
        <translation>本机没有 GPU，无法运行该 wheel 的 GPU 代码。</translation>
    </message>
    <message>
        <source>The wheel does not compute on this machine&apos;s GPU. %1
%2</source>
        <translation>该 wheel 无法在本机的 GPU 上计算。%1
%2</translation>
    </message>
    <message>
        <source>Verified. %1</source>
        <translation>验证通过。%1</translation>
    </message>
    <message>
        <source>Not checked. %1</source>
        <translation>未检查。%1</translation>
    </message>
    <message>
        <source>Verification failed. %1</source>
        <translation>验证失败。%1</translation>
    </message>
    <message>
        <source>The test ended without reporting a result.</source>
        <translation>测试已结束，但未报告结果。</translation>
    </message>
    <message>
        <source>The wheel says that it was not compiled for %1, which was chosen.</source>
        <translation>该 wheel 报告它未针对所选的 %1 编译。</translation>
    </message>
    <message>
        <source>Installed in a fresh environment and imported: %1.</source>
        <translation>已在全新环境中安装并导入：%1。</translation>
    </message>
    <message>
        <source>Compiled for %1.</source>
        <translation>已针对 %1 编译。</translation>
    </message>
    <message>
        <source>%1: %2 with this wheel, %3 with the installed %4. This wheel has %5 times the speed.</source>
        <translation>%1：此 wheel 用时 %2，已安装的 %4 用时 %3。此 wheel 的速度是后者的 %5 倍。</translation>
    </message>
    <message>
        <source>This kind of wheel has no computation to time.</source>
        <translation>这类 wheel 没有可计时的计算。</translation>
    </message>
    <message>
        <source>%1 would unpack to implausibly much: over %2 in %3 files.</source>
        <translation>%1 解压后大得不合常理：%3 个文件，超过 %2。</translation>
    </message>
    <message>
        <source>%1 holds a path that leads out of it: %2</source>
        <translation>%1 含有指向其外部的路径：%2</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged.</source>
        <translation>%1 不完整或已损坏。</translation>
    </message>
    <message>
        <source>%1 is not a wheel: it is no zip archive.</source>
        <translation>%1 不是 wheel：它不是 zip 压缩包。</translation>
    </message>
    <message>
        <source>%1 is a zip archive, but not a wheel: it has no .dist-info with WHEEL, METADATA and RECORD.</source>
        <translation>%1 是 zip 压缩包，但不是 wheel：它没有包含 WHEEL、METADATA 和 RECORD 的 .dist-info。</translation>
    </message>
    <message>
        <source>Could not unpack %1 under %2: %3.</source>
        <translation>无法把 %1 解压到 %2 下：%3。</translation>
    </message>
    <message>
        <source>Reading the wheel</source>
        <translation>正在读取 wheel</translation>
    </message>
    <message>
        <source>%1 has no checksum in the wheel&apos;s RECORD.</source>
        <translation>%1 在 wheel 的 RECORD 中没有校验和。</translation>
    </message>
    <message>
        <source>%1 does not match its checksum in the wheel&apos;s RECORD.</source>
        <translation>%1 与 wheel 的 RECORD 中的校验和不符。</translation>
    </message>
    <message>
        <source>%1 is in the wheel&apos;s RECORD, but not in the wheel.</source>
        <translation>%1 列在 wheel 的 RECORD 中，但 wheel 里没有它。</translation>
    </message>
    <message>
        <source>any Python that takes %1</source>
        <translation>任何支持 %1 的 Python</translation>
    </message>
    <message>
        <source>any system</source>
        <translation>任何系统</translation>
    </message>
    <message>
        <source>glibc %1 or later</source>
        <translation>glibc %1 或更高版本</translation>
    </message>
    <message>
        <source>a libstdc++ with GLIBCXX_%1</source>
        <translation>带有 GLIBCXX_%1 的 libstdc++</translation>
    </message>
    <message>
        <source>It fits %1.</source>
        <translation>适用于：%1。</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>它需要 %1。</translation>
    </message>
    <message>
        <source>It has GPU code for %1.</source>
        <translation>它包含面向 %1 的 GPU 代码。</translation>
    </message>
    <message>
        <source>There is no readable file %1.</source>
        <translation>文件 %1 不存在或不可读。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Move the profile</source>
        <translation>迁移配置方案</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>建议值</translation>
    </message>
    <message>
        <source>These settings go back to their recommendations. Undo takes the move back.</source>
        <translation>这些设置将恢复为推荐值。可用“撤销”取消此次迁移。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>迁移(&amp;M)</translation>
    </message>
    <message>
        <source>As a &amp;Profile…</source>
        <translation>导出为配置方案(&amp;P)…</translation>
    </message>
    <message>
        <source>As an &amp;rc File…</source>
        <translation>导出为 rc 文件(&amp;R)…</translation>
    </message>
    <message>
        <source>As ./configure &amp;Variables…</source>
        <translation>导出为 ./configure 变量(&amp;V)…</translation>
    </message>
    <message>
        <source>As a &amp;Shell Script…</source>
        <translation>导出为 Shell 脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>As a &amp;Dockerfile…</source>
        <translation>导出为 Dockerfile(&amp;D)…</translation>
    </message>
    <message>
        <source>Passwords and tokens are left out.</source>
        <translation>不包含密码和令牌。</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>%1 (does not fit)</source>
        <translation>%1（不适合）</translation>
    </message>
    <message>
        <source>%1 holds letters beyond ASCII, which Bazel may garble on Java 18 or later.</source>
        <translation>%1 含有非 ASCII 字符，Bazel 在 Java 18 及以上版本上可能将其变成乱码。</translation>
    </message>
    <message>
        <source>%1 hides every GPU, so the wheel&apos;s GPU code was not run.</source>
        <translation>%1 隐藏了所有 GPU，因此未运行该 wheel 的 GPU 代码。</translation>
    </message>
    <message>
        <source>Could not write the result to standard output. Its disk may be full.</source>
        <translation>无法将结果写入标准输出，磁盘可能已满。</translation>
    </message>
    <message>
        <source>Using %1 of memory</source>
        <translation>已用内存 %1</translation>
    </message>
    <message>
        <source>%1: line %2 holds bytes that are not UTF-8 text.</source>
        <translation>%1：第 %2 行含有不是 UTF-8 文本的字节。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of tfwizard&apos;s own folders.</source>
        <translation>“%1”不是 tfwizard 自己的文件夹。</translation>
    </message>
    <message>
        <source>Repeated work is skipped. %1</source>
        <translation>已跳过重复工作。%1</translation>
    </message>
    <message>
        <source>%1 holds letters beyond ASCII, and Bazel cannot work in such a folder.</source>
        <translation>%1 含有非 ASCII 字符，Bazel 无法在这样的文件夹中工作。</translation>
    </message>
    <message>
        <source>Use a folder with plain letters, or install the locale that Bazel needs:</source>
        <translation>请使用只含普通字母的文件夹，或安装 Bazel 所需的区域设置：</translation>
    </message>
    <message>
        <source>Add a patch to this profile if the build should keep it.</source>
        <translation>如果构建需要保留某个补丁，请将其加入此配置。</translation>
    </message>
    <message>
        <source>waiting for a core that other programs are using</source>
        <translation>正在等待被其他程序占用的核心</translation>
    </message>
    <message>
        <source>The log became shorter while it was being saved.</source>
        <translation>日志在保存过程中变短了。</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>%1 尚未响应。</translation>
    </message>
    <message>
        <source>Bazel cannot work under a home folder with such a name.</source>
        <translation>Bazel 无法在这种名称的主目录下工作。</translation>
    </message>
    <message numerus="yes">
        <source>With %n job(s), a whole build takes %1, up to %2 of memory and %3 of disk.</source>
        <translation>
            <numerusform>使用 %n 个作业时，完整构建需要%1、最多 %2 内存和 %3 磁盘空间。</numerusform>
        </translation>
    </message>
    <message>
        <source>XLA takes %1 of that.</source>
        <translation>其中 XLA 占%1。</translation>
    </message>
    <message>
        <source>XLA would add %1.</source>
        <translation>启用 XLA 将增加%1。</translation>
    </message>
    <message>
        <source>Each GPU generation takes %1 of that.</source>
        <translation>其中每一代 GPU 占%1。</translation>
    </message>
    <message>
        <source>The CPU part was measured on this release; XLA, GPU code and the disk are extrapolated.</source>
        <translation>CPU 部分在此版本上实测得出；XLA、GPU 代码和磁盘空间为推算值。</translation>
    </message>
    <message>
        <source>All of this is extrapolated from a measured build of TensorFlow 1.15.</source>
        <translation>以上均由 TensorFlow 1.15 的一次实测构建推算得出。</translation>
    </message>
    <message>
        <source>It is scaled by a trial of this machine&apos;s compiler.</source>
        <translation>时间已按本机编译器的试测结果换算。</translation>
    </message>
    <message>
        <source>No compiler of this machine has been timed.</source>
        <translation>尚未对本机的任何编译器计时。</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; is missing or damaged.</source>
        <translation>其中的“%1”缺失或已损坏。</translation>
    </message>
    <message>
        <source>The build&apos;s own tools share their compiles with the result.</source>
        <translation>构建自身的工具与结果共用编译产物。</translation>
    </message>
    <message>
        <source>The build&apos;s own tools are compiled with less optimization.</source>
        <translation>构建自身的工具以较低的优化级别编译。</translation>
    </message>
    <message>
        <source>Libraries are compiled only as position-independent code.</source>
        <translation>库只编译为位置无关代码。</translation>
    </message>
    <message>
        <source>Nothing is compiled a second time for tools that are marked as Python 2.</source>
        <translation>不会为标记为 Python 2 的工具再次编译任何内容。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>尚无响应</translation>
    </message>
    <message>
        <source>%1 needs more than %2 of memory, which does not fit even alone. Bazel and its waiting actions take %3.</source>
        <translation>%1 需要超过 %2 的内存，即使单独运行也放不下。Bazel 及其等待中的动作占用 %3。</translation>
    </message>
    <message>
        <source>The machine has no more to give.</source>
        <translation>本机已没有更多可用内存。</translation>
    </message>
    <message>
        <source>Close other programs or add memory, then resume.</source>
        <translation>请关闭其他程序或增加内存，然后继续。</translation>
    </message>
    <message>
        <source>With a safety margin of %1, that is over your memory limit of %2.</source>
        <translation>加上 %1 的安全余量后，已超过您设定的内存上限 %2。</translation>
    </message>
    <message>
        <source>Raise the memory limit, then resume.</source>
        <translation>请提高内存上限，然后继续。</translation>
    </message>
    <message>
        <source>The request reached the build too late, and was dropped.</source>
        <translation>请求到达构建时已超时，已被丢弃。</translation>
    </message>
    <message>
        <source>which has no checksum and so cannot come from a folder</source>
        <translation>没有校验和，因此无法从文件夹提供</translation>
    </message>
    <message numerus="yes">
        <source>%n archive(s) could not be downloaded, and %1 has no copy with the right checksum:</source>
        <translation>
            <numerusform>有 %n 个归档无法下载，且 %1 中没有校验和正确的副本：</numerusform>
        </translation>
    </message>
    <message>
        <source>Put them into that folder under these names, then resume. They may bring further downloads to light.</source>
        <translation>请按这些文件名将其放入该文件夹，然后继续。之后可能还会出现其他下载项。</translation>
    </message>
    <message>
        <source>Start a new build. What was compiled is kept.</source>
        <translation>请开始新的构建。已编译的内容会保留。</translation>
    </message>
    <message>
        <source>A damaged run</source>
        <translation>已损坏的构建</translation>
    </message>
    <message>
        <source>The run&apos;s state.json is damaged, so how it ended is not known.</source>
        <translation>此构建的 state.json 已损坏，因此无法得知其结局。</translation>
    </message>
    <message>
        <source>Resume it: what was compiled is kept.</source>
        <translation>请继续构建：已编译的内容会保留。</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>%1 found so far</source>
        <translation>目前已发现 %1</translation>
    </message>
    <message>
        <source>%1, which records the patches applied to %2, cannot be read.</source>
        <translation>%1 记录了应用于 %2 的补丁，但无法读取。</translation>
    </message>
    <message>
        <source>Restore the patched files with git, and delete that record.</source>
        <translation>请用 git 恢复打过补丁的文件，并删除该记录。</translation>
    </message>
    <message>
        <source>The same lines have been changed since.</source>
        <translation>这些行在此之后又被修改过。</translation>
    </message>
    <message>
        <source>%1 was applied earlier, and cannot be taken off. %2</source>
        <translation>%1 先前已应用，且无法撤除。%2</translation>
    </message>
    <message>
        <source>%1 was applied earlier and is not among these patches, so it is taken off.</source>
        <translation>%1 先前已应用，但不在这些补丁之列，因此将被撤除。</translation>
    </message>
    <message>
        <source>%1 was applied on top, and has to be undone too.</source>
        <translation>%1 叠加应用于其上，也必须一并撤销。</translation>
    </message>
    <message>
        <source>pip could not install its requirements, so those of the chosen Python were used.</source>
        <translation>pip 无法安装其依赖项，因此使用了所选 Python 中的依赖项。</translation>
    </message>
    <message>
        <source>%1 cannot compile against this Python&apos;s headers</source>
        <translation>%1 无法使用此 Python 的头文件进行编译</translation>
    </message>
    <message>
        <source>Choose a compiler and a Python that come from the same place.</source>
        <translation>请选择来源相同的编译器和 Python。</translation>
    </message>
    <message>
        <source>The header is in libxcrypt. Install that, and link the header beside Python.h:</source>
        <translation>该头文件位于 libxcrypt 中。请安装它，并把头文件链接到 Python.h 旁边：</translation>
    </message>
    <message>
        <source>`tfwizard-cli prepare`, with the same choices, gets this machine ready.</source>
        <translation>用相同的选项运行 `tfwizard-cli prepare` 即可让本机就绪。</translation>
    </message>
    <message>
        <source>First do what is likely to cure the failure: change a setting, get a tool, or add a patch.</source>
        <translation>先执行可能解决该故障的操作：更改设置、获取工具或添加补丁。</translation>
    </message>
    <message>
        <source>There is nothing to install or change.</source>
        <translation>没有需要安装或更改的内容。</translation>
    </message>
    <message>
        <source>These errors need your hand:</source>
        <translation>这些错误需要您亲自处理：</translation>
    </message>
    <message>
        <source>No error is left.</source>
        <translation>没有剩余的错误。</translation>
    </message>
    <message>
        <source>Nothing is downloaded without your consent.</source>
        <translation>未经您同意不会下载任何内容。</translation>
    </message>
    <message>
        <source>Give --yes.</source>
        <translation>请加上 --yes。</translation>
    </message>
    <message>
        <source>Go ahead? [y/N]</source>
        <translation>继续吗？[y/N]</translation>
    </message>
    <message>
        <source>Build with: %1</source>
        <translation>构建时使用：%1</translation>
    </message>
    <message>
        <source>The profile %1 has been updated.</source>
        <translation>配置 %1 已更新。</translation>
    </message>
    <message>
        <source>Only list what it would do, and what would be left.</source>
        <translation>只列出将要做的事以及剩余的问题。</translation>
    </message>
    <message>
        <source>Agree to the downloads without being asked.</source>
        <translation>无需询问即同意下载。</translation>
    </message>
    <message>
        <source>Get ready: install and change what the build needs.</source>
        <translation>准备就绪：安装并更改构建所需的内容。</translation>
    </message>
    <message>
        <source>license not agreed to</source>
        <translation>尚未同意许可协议</translation>
    </message>
    <message>
        <source>command-line tools %1</source>
        <translation>命令行工具 %1</translation>
    </message>
    <message>
        <source>Apple silicon, under Rosetta</source>
        <translation>Apple 芯片，在 Rosetta 下</translation>
    </message>
    <message>
        <source>Apple silicon</source>
        <translation>Apple 芯片</translation>
    </message>
    <message>
        <source>No toolchain is installed.</source>
        <translation>未安装任何工具链。</translation>
    </message>
    <message>
        <source>None of its toolchains is missing.</source>
        <translation>它的工具链都在。</translation>
    </message>
    <message>
        <source>List or remove the installed toolchains, or make those of a run again.</source>
        <translation>列出或删除已安装的工具链，或重建某次运行的工具链。</translation>
    </message>
    <message>
        <source>A known defect is cured. %1</source>
        <translation>已修复一个已知缺陷。%1</translation>
    </message>
    <message>
        <source>Get ready cannot install CUDA %1. Install it from NVIDIA&apos;s archive, build in a container from the exported Dockerfile, or build for the CPU. This untried command downloads it from NVIDIA without root:</source>
        <translation>“准备就绪”无法安装 CUDA %1。请从 NVIDIA 的存档安装，用导出的 Dockerfile 在容器中构建，或为 CPU 构建。下面这条未经试用的命令无需 root 即可从 NVIDIA 下载它：</translation>
    </message>
    <message>
        <source>This Mac has neither Xcode nor its command-line tools, so nothing compiles.</source>
        <translation>这台 Mac 既没有 Xcode 也没有其命令行工具，因此无法编译。</translation>
    </message>
    <message>
        <source>Install Xcode from the App Store, and choose it:</source>
        <translation>从 App Store 安装 Xcode 并选用它：</translation>
    </message>
    <message>
        <source>Xcode&apos;s license has not been agreed to, so none of its tools runs.</source>
        <translation>尚未同意 Xcode 的许可协议，因此其工具都无法运行。</translation>
    </message>
    <message>
        <source>Read it and agree:</source>
        <translation>阅读并同意：</translation>
    </message>
    <message>
        <source>Rosetta runs tfwizard, so the build will be slow, and its result will be for Intel Macs and not for this one&apos;s Apple silicon.</source>
        <translation>tfwizard 在 Rosetta 下运行，因此构建会很慢，且结果面向 Intel Mac 而非本机的 Apple 芯片。</translation>
    </message>
    <message>
        <source>Build tfwizard anew with the Homebrew of /opt/homebrew, in a native shell:</source>
        <translation>在原生 shell 中用 /opt/homebrew 的 Homebrew 重新构建 tfwizard：</translation>
    </message>
    <message>
        <source>GNU coreutils is not installed, so the build would stop with &quot;realpath: illegal option&quot;.</source>
        <translation>未安装 GNU coreutils，构建会因“realpath: illegal option”而停止。</translation>
    </message>
    <message>
        <source>The build&apos;s PATH does not have GNU coreutils before Apple&apos;s, so the build would stop with &quot;realpath: illegal option&quot;.</source>
        <translation>构建的 PATH 中 GNU coreutils 不在 Apple 的工具之前，构建会因“realpath: illegal option”而停止。</translation>
    </message>
    <message>
        <source>Put %1 first.</source>
        <translation>把 %1 放在最前面。</translation>
    </message>
    <message>
        <source>Download micromamba, which installs packages from conda-forge</source>
        <translation>下载 micromamba，用它从 conda-forge 安装软件包</translation>
    </message>
    <message>
        <source>%1. If that fails, install %2 from conda-forge (%3)</source>
        <translation>%1。如果失败，则从 conda-forge 安装 %2（%3）</translation>
    </message>
    <message>
        <source>Downloads about %1, and takes %2 of disk. Licences: %3.</source>
        <translation>下载约 %1，占用 %2 磁盘空间。许可证：%3。</translation>
    </message>
    <message>
        <source>Check the spelling against the package&apos;s BUILD file.</source>
        <translation>请对照该包的 BUILD 文件检查拼写。</translation>
    </message>
    <message>
        <source>The checkout has no target %1.</source>
        <translation>源码目录中没有目标 %1。</translation>
    </message>
    <message>
        <source>No BUILD file names the target %1, so it exists only if a macro makes it.</source>
        <translation>没有 BUILD 文件提到目标 %1，因此只有宏生成它时它才存在。</translation>
    </message>
    <message>
        <source>Get ready installs one.</source>
        <translation>“准备就绪”会安装一个。</translation>
    </message>
    <message>
        <source>a GPU build with Clang links with it</source>
        <translation>使用 Clang 的 GPU 构建用它来链接</translation>
    </message>
    <message>
        <source>auditwheel is missing, and it has to confirm and tag a wheel for older systems.</source>
        <translation>缺少 auditwheel，而面向旧系统的 wheel 需要它来确认和标记。</translation>
    </message>
    <message>
        <source>A GPU build always links to the shared libstdc++, so auditwheel may refuse the tag.</source>
        <translation>GPU 构建总是链接共享的 libstdc++，因此 auditwheel 可能拒绝该标记。</translation>
    </message>
    <message>
        <source>The wheel is then saved without it.</source>
        <translation>届时 wheel 会不带该标记保存。</translation>
    </message>
    <message>
        <source>The wheel is for %1, and this is macOS on %2.</source>
        <translation>该 wheel 面向 %1，而本机是 %2 上的 macOS。</translation>
    </message>
    <message>
        <source>It comes from %1, is checked against its published SHA-256, and is kept in tfwizard&apos;s cache.</source>
        <translation>它将从 %1 下载，按公布的 SHA-256 校验，并保存在 tfwizard 的缓存中。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Python environment</source>
        <translation>Python 环境</translation>
    </message>
    <message>
        <source>These commands will run. They change no Python of the system.</source>
        <translation>将运行以下命令。它们不会改动系统的任何 Python。</translation>
    </message>
    <message>
        <source>&amp;Run them</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>About %1 comes from conda-forge into tfwizard&apos;s cache. Licences: %2.</source>
        <translation>约 %1 将从 conda-forge 下载到 tfwizard 的缓存。许可证：%2。</translation>
    </message>
    <message>
        <source>micromamba, which installs it, is downloaded first.</source>
        <translation>会先下载用于安装它的 micromamba。</translation>
    </message>
    <message>
        <source>This is applied before each build, and can be undone.</source>
        <translation>此补丁会在每次构建前应用，并且可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Add to the profile</source>
        <translation>添加到配置方案(&amp;A)</translation>
    </message>
    <message>
        <source>Another tfwizard is downloading %1.</source>
        <translation>另一个 tfwizard 正在下载 %1。</translation>
    </message>
    <message>
        <source>%1 was not downloaded. %2</source>
        <translation>未能下载 %1。%2</translation>
    </message>
    <message>
        <source>Check the connection and https_proxy, or name a mirror in %1.</source>
        <translation>请检查网络连接和 https_proxy，或在 %1 中指定镜像。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>正在重新检查</translation>
    </message>
    <message>
        <source>Waiting for another tfwizard that is installing.</source>
        <translation>正在等待另一个正在安装的 tfwizard。</translation>
    </message>
    <message>
        <source>%1 could not be installed. %2</source>
        <translation>无法安装 %1。%2</translation>
    </message>
    <message>
        <source>Check the connection and the free space, and try again.</source>
        <translation>请检查网络连接和可用空间，然后重试。</translation>
    </message>
    <message>
        <source>There is no toolchain &quot;%1&quot;.</source>
        <translation>没有名为“%1”的工具链。</translation>
    </message>
    <message>
        <source>The build %1 is using %2.</source>
        <translation>构建 %1 正在使用 %2。</translation>
    </message>
    <message>
        <source>Let it finish, or stop it.</source>
        <translation>请等它完成，或停止它。</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>把 %1 设为 %2</translation>
    </message>
    <message>
        <source>Download Bazel %1</source>
        <translation>下载 Bazel %1</translation>
    </message>
    <message>
        <source>Install what %1 lacks</source>
        <translation>安装 %1 缺少的内容</translation>
    </message>
    <message>
        <source>Make an environment in %1</source>
        <translation>在 %1 中创建环境</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Patch %1</source>
        <translation>修补 %1</translation>
    </message>
    <message>
        <source>Patch the toolchain files</source>
        <translation>修补工具链文件</translation>
    </message>
    <message>
        <source>tfwizard does not run this command. Run it yourself:</source>
        <translation>tfwizard 不会运行此命令。请自行运行：</translation>
    </message>
    <message>
        <source>%1 compiles against glibc %2, so the result may not run on %3.</source>
        <translation>%1 针对 glibc %2 编译，因此结果可能无法在 %3 上运行。</translation>
    </message>
    <message>
        <source>Use a compiler that brings the headers of glibc %1.</source>
        <translation>使用自带 glibc %1 头文件的编译器。</translation>
    </message>
    <message>
        <source>This branch builds for ROCm with Clang only, and %1 is GCC.</source>
        <translation>此分支只能用 Clang 为 ROCm 构建，而 %1 是 GCC。</translation>
    </message>
    <message>
        <source>%1 is not as this edit expects it.</source>
        <translation>%1 与此修改所预期的不符。</translation>
    </message>
    <message>
        <source>It may have been edited already.</source>
        <translation>它可能已被修改过。</translation>
    </message>
    <message>
        <source>Your patches change the same lines as tfwizard&apos;s cures, so those are left off.</source>
        <translation>您的补丁与 tfwizard 的修复改动了相同的行，因此不应用这些修复。</translation>
    </message>
    <message>
        <source>pip could not install the requirements. Borrowing those of the build&apos;s Python.</source>
        <translation>pip 无法安装依赖项，改用构建所用 Python 中的依赖项。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>This is all that will be installed and changed. It needs no root, and touches no system folder.</source>
        <translation>以下是将要安装和更改的全部内容。无需 root，也不会改动任何系统文件夹。</translation>
    </message>
    <message>
        <source>About %1 will be downloaded.</source>
        <translation>将下载约 %1。</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>准备就绪</translation>
    </message>
    <message>
        <source>&amp;Get ready</source>
        <translation>准备就绪(&amp;G)</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Get ready has installed these, and all builds share them. It installs one again when a build needs it.</source>
        <translation>这些由“准备就绪”安装，所有构建共用。构建需要时会重新安装。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>构建：%1</translation>
    </message>
    <message>
        <source>Others may have reported it: %1</source>
        <translation>可能已有人报告过：%1</translation>
    </message>
    <message>
        <source>The remedy works: the compile that failed now passes.</source>
        <translation>补救措施有效：失败的编译现在通过了。</translation>
    </message>
    <message>
        <source>The remedy cures that error, but the compile then stops at another: %1</source>
        <translation>补救措施消除了该错误，但编译随后停在另一个错误上：%1</translation>
    </message>
    <message>
        <source>The remedy does not work. The compile still fails: %1</source>
        <translation>补救措施无效。编译仍然失败：%1</translation>
    </message>
    <message>
        <source>Trying the remedy on %1…</source>
        <translation>正在对 %1 试用补救措施…</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2</source>
        <translation>无法下载 %1：%2</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>阶段：%1</translation>
    </message>
    <message>
        <source>Tool: %1</source>
        <translation>工具：%1</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Repository: %1</source>
        <translation>仓库：%1</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>位置：%1</translation>
    </message>
    <message>
        <source>Included from: %1</source>
        <translation>包含自：%1</translation>
    </message>
    <message>
        <source>The build was stopped before it ended.</source>
        <translation>构建在结束前被停止。</translation>
    </message>
    <message>
        <source>Nothing in this log was recognised, as a failure or as a success.</source>
        <translation>在这份日志中没有识别出失败，也没有识别出成功。</translation>
    </message>
    <message>
        <source>This is a known failure.</source>
        <translation>这是一个已知故障。</translation>
    </message>
    <message>
        <source>This is the likely cause, going by the kind of error.</source>
        <translation>从错误的类别来看，这是可能的原因。</translation>
    </message>
    <message>
        <source>This is a guess, since the symptom has other causes too.</source>
        <translation>这只是猜测，因为该症状还有其他原因。</translation>
    </message>
    <message>
        <source>%1 calls its installation corrupt, because it expects its files to be dated nine years ahead.</source>
        <translation>%1 称其安装已损坏，因为它要求自己的文件日期在九年之后。</translation>
    </message>
    <message>
        <source>conda-forge lacks these versions for this system. Install the tool yourself, and choose it.</source>
        <translation>conda-forge 没有适用于本系统的这些版本。请自行安装该工具并选择它。</translation>
    </message>
    <message>
        <source>Give its files those dates again:</source>
        <translation>把这些日期重新赋给它的文件：</translation>
    </message>
    <message>
        <source>TensorFlow %1 was tested with %2, and this build has %3.</source>
        <translation>TensorFlow %1 是用 %2 测试的，而这次构建用的是 %3。</translation>
    </message>
    <message>
        <source>--%1 takes OPTION=VALUE, not &quot;%2&quot;.</source>
        <translation>--%1 需要 OPTION=VALUE，而不是“%2”。</translation>
    </message>
    <message>
        <source>Where the result is saved.</source>
        <translation>产物的保存位置。</translation>
    </message>
    <message>
        <source>JUnit report: %1</source>
        <translation>JUnit 报告：%1</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>队列为空。</translation>
    </message>
    <message>
        <source>The queue stands still, as after a reboot. `tfwizard-cli queue resume` goes on with it.</source>
        <translation>队列已停止（例如重启之后）。`tfwizard-cli queue resume` 可使其继续。</translation>
    </message>
    <message>
        <source>Unless this is put right, %1 will not start:</source>
        <translation>如果不解决以下问题，%1 将不会开始：</translation>
    </message>
    <message>
        <source>The queue goes on if this terminal closes. `tfwizard-cli queue wait` waits for its end.</source>
        <translation>关闭此终端后队列仍会继续。`tfwizard-cli queue wait` 可等待其结束。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 1 up.</source>
        <translation>“%1”不是从 1 起的数字。</translation>
    </message>
    <message>
        <source>Add a run for each value given. Two options multiply.</source>
        <translation>为给出的每个值添加一次运行。两个选项会相乘。</translation>
    </message>
    <message>
        <source>Run several builds, one after another.</source>
        <translation>依次运行多个构建。</translation>
    </message>
    <message>
        <source>No tests have been run yet.</source>
        <translation>还没有运行过测试。</translation>
    </message>
    <message>
        <source>Tests, or patterns of them such as //tensorflow/lite/...</source>
        <translation>测试，或测试的模式，例如 //tensorflow/lite/...</translation>
    </message>
    <message>
        <source>Run only the cases of each test that match.</source>
        <translation>每个测试只运行匹配的用例。</translation>
    </message>
    <message>
        <source>Run again the tests that failed in the last test run.</source>
        <translation>重新运行上次测试中失败的测试。</translation>
    </message>
    <message>
        <source>Also save the JUnit report as this file.</source>
        <translation>同时把 JUnit 报告保存为此文件。</translation>
    </message>
    <message>
        <source>Build and run tests, and show their results.</source>
        <translation>构建并运行测试，显示其结果。</translation>
    </message>
    <message>
        <source>What is built on %1 does not run on %2.</source>
        <translation>在 %1 上构建的产物不能在 %2 上运行。</translation>
    </message>
    <message>
        <source>This CPU lacks %1, so the result cannot be tried here.</source>
        <translation>这个 CPU 缺少 %1，因此无法在此试用产物。</translation>
    </message>
    <message>
        <source>No target is named.</source>
        <translation>没有指定目标。</translation>
    </message>
    <message>
        <source>Name the Bazel targets to build.</source>
        <translation>请指定要构建的 Bazel 目标。</translation>
    </message>
    <message>
        <source>%1 does not offer this: %2.</source>
        <translation>%1 不提供此项：%2。</translation>
    </message>
    <message>
        <source>Choose something else, or another source.</source>
        <translation>请选择其他项，或换一份源码。</translation>
    </message>
    <message>
        <source>A build for Android needs to know where the NDK and the SDK are.</source>
        <translation>面向 Android 的构建需要知道 NDK 和 SDK 的位置。</translation>
    </message>
    <message>
        <source>Switch Android on.</source>
        <translation>请开启 Android。</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA driver. The result can be built here, but its GPU code cannot be tried.</source>
        <translation>本机没有 NVIDIA 驱动。产物可以在此构建，但无法试用其 GPU 代码。</translation>
    </message>
    <message>
        <source>Driver %1 cannot run CUDA %2, so the result would not use this machine&apos;s GPU.</source>
        <translation>驱动 %1 无法运行 CUDA %2，因此产物不会使用本机的 GPU。</translation>
    </message>
    <message>
        <source>The result would not run on this machine&apos;s %1, which has capability %2.</source>
        <translation>产物无法在本机的 %1 上运行，它的计算能力是 %2。</translation>
    </message>
    <message>
        <source>Add %1, unless the result is for another machine.</source>
        <translation>请加入 %1，除非产物是给另一台机器用的。</translation>
    </message>
    <message>
        <source>A CUDA library does not load, so the result would not use the GPU: %1</source>
        <translation>某个 CUDA 库无法加载，因此产物不会使用 GPU：%1</translation>
    </message>
    <message>
        <source>Put its folder on LD_LIBRARY_PATH, here and wherever you use the result.</source>
        <translation>在本机以及使用产物的地方，把它的文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>%1 is a test, which a build only compiles.</source>
        <translation>%1 是测试，构建只会编译它。</translation>
    </message>
    <message>
        <source>To run it too, test instead of building.</source>
        <translation>若还要运行它，请用测试代替构建。</translation>
    </message>
    <message>
        <source>Code for an older Linux can be built only on Linux.</source>
        <translation>面向较旧 Linux 的代码只能在 Linux 上构建。</translation>
    </message>
    <message>
        <source>Attach to it with `tfwizard-cli watch %1`, stop it first, or put this build in the queue: `queue add` takes the same flags.</source>
        <translation>用 `tfwizard-cli watch %1` 连接到它，或先停止它，或把这个构建加入队列：`queue add` 接受相同的选项。</translation>
    </message>
    <message>
        <source>No test has failed in run %1.</source>
        <translation>运行 %1 中没有失败的测试。</translation>
    </message>
    <message>
        <source>passed (cached)</source>
        <translation>通过（缓存）</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>passed when tried again</source>
        <translation>重试后通过</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>does not build</source>
        <translation>无法构建</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%n 个测试中有 %1 个通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>The text describes both %1 and %2 machines, and no result runs on both.</source>
        <translation>这段文字同时描述了 %1 和 %2 机器，没有产物能在两者上都运行。</translation>
    </message>
    <message>
        <source>These choices multiply to more than %1 runs.</source>
        <translation>这些选择相乘后超过 %1 次运行。</translation>
    </message>
    <message>
        <source>The queue has no entry %1.</source>
        <translation>队列中没有条目 %1。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1，%2%</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) succeeded.</source>
        <translation>
            <numerusform>%n 次运行中有 %1 次成功。</numerusform>
        </translation>
    </message>
    <message>
        <source>Entry %1 is running.</source>
        <translation>条目 %1 正在运行。</translation>
    </message>
    <message>
        <source>Stop run %1, and the queue goes on with the next.</source>
        <translation>停止运行 %1，队列会继续下一个。</translation>
    </message>
    <message>
        <source>Entry %1 has already started.</source>
        <translation>条目 %1 已经开始。</translation>
    </message>
    <message>
        <source>Its run was interrupted again and again.</source>
        <translation>它的运行被反复中断。</translation>
    </message>
    <message>
        <source>%1 is somebody else&apos;s profile.</source>
        <translation>%1 是别人的配置方案。</translation>
    </message>
    <message>
        <source>Open it once, to see what it brings.</source>
        <translation>请先打开一次，看看它带来了什么。</translation>
    </message>
    <message>
        <source>The queue has ended</source>
        <translation>队列已结束</translation>
    </message>
    <message>
        <source>The build is for Android.</source>
        <translation>此构建面向 Android。</translation>
    </message>
    <message>
        <source>%1, tests %2</source>
        <translation>%1，测试 %2</translation>
    </message>
    <message>
        <source>It is for the right CPU, but only an Android device can run it.</source>
        <translation>它面向正确的 CPU，但只有 Android 设备才能运行它。</translation>
    </message>
    <message>
        <source>It is for the right CPU. To have it run here too, install qemu-user.</source>
        <translation>它面向正确的 CPU。若要在本机也运行它，请安装 qemu-user。</translation>
    </message>
    <message>
        <source>It is for another CPU: this one lacks %1.</source>
        <translation>它面向另一种 CPU：本机缺少 %1。</translation>
    </message>
    <message>
        <source>A program was compiled against the files in %1 alone, and computed the right result.</source>
        <translation>一个程序仅针对 %1 中的文件编译，并算出了正确的结果。</translation>
    </message>
    <message>
        <source>It ran a model.</source>
        <translation>它运行了一个模型。</translation>
    </message>
    <message>
        <source>That was under %1.</source>
        <translation>这是在 %1 下进行的。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>By an earlier one like it, a whole build takes about %1, %2 of memory and %3 of disk.</source>
        <translation>根据之前类似的构建，完整构建约需 %1、%2 内存和 %3 磁盘空间。</translation>
    </message>
    <message>
        <source>copies the targets&apos; outputs to %1</source>
        <translation>把目标的输出复制到 %1</translation>
    </message>
    <message>
        <source>No test matches, or the rc file&apos;s filters leave out all that do.</source>
        <translation>没有匹配的测试，或 rc 文件的过滤器排除了所有匹配的测试。</translation>
    </message>
    <message>
        <source>Check the labels. To run a filtered test, add --test_tag_filters= and --test_size_filters= to bazel_flags.</source>
        <translation>请检查标签。若要运行被过滤的测试，在 bazel_flags 中加入 --test_tag_filters= 和 --test_size_filters=。</translation>
    </message>
    <message>
        <source>Each test&apos;s log is kept with the run.</source>
        <translation>每个测试的日志都随这次运行保存。</translation>
    </message>
    <message>
        <source>Save the library</source>
        <translation>保存库</translation>
    </message>
    <message>
        <source>Save the outputs</source>
        <translation>保存输出</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>It is for %1.</source>
        <translation>它面向 %1。</translation>
    </message>
    <message>
        <source>It is for %1, and needs glibc %2 or later.</source>
        <translation>它面向 %1，需要 glibc %2 或更高版本。</translation>
    </message>
    <message>
        <source>%1 holds no code for %2.</source>
        <translation>%1 不含面向 %2 的代码。</translation>
    </message>
    <message>
        <source>Look for a --cpu or --config among your own flags.</source>
        <translation>请在您自己的选项中查找 --cpu 或 --config。</translation>
    </message>
    <message>
        <source>Run tests</source>
        <translation>运行测试</translation>
    </message>
    <message>
        <source>They are built with these settings, and run within the same memory limit.</source>
        <translation>它们按这些设置构建，并在相同的内存上限内运行。</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Each combination that you tick becomes a run. They go one after another, also when the windows are closed.</source>
        <translation>您勾选的每种组合都会成为一次运行。它们依次进行，关闭窗口后也是如此。</translation>
    </message>
    <message>
        <source>Nothing was queued</source>
        <translation>未加入任何内容</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %n run(s)</source>
        <translation>
            <numerusform>添加 %n 次运行(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>Which Python has the installed package to compare with? Nothing in it is changed.</source>
        <translation>要与哪个 Python 中已安装的包比较？其中的内容不会被更改。</translation>
    </message>
    <message>
        <source>Choose a working Python in the setting &quot;python&quot;.</source>
        <translation>请在“python”设置中选择一个可用的 Python。</translation>
    </message>
    <message>
        <source>%1 accepts only targets whose number has no letter in it, so not %2.</source>
        <translation>%1 只接受编号中不含字母的目标，因此不接受 %2。</translation>
    </message>
    <message>
        <source>The limit is above the %1 that this machine has, so the build will stay within that instead.</source>
        <translation>上限高于本机的 %1 内存，因此构建将以本机内存为限。</translation>
    </message>
    <message>
        <source>%1 may be too little: Bazel takes 2 GB for TensorFlow, and the compiler takes another 2 GB for some files.</source>
        <translation>%1 可能不够：Bazel 构建 TensorFlow 需要 2 GB，编译器处理某些文件还需要 2 GB。</translation>
    </message>
    <message>
        <source>Make it forget them with Expunge, on the Resources page.</source>
        <translation>请在“资源”页用“彻底清除”让它忘记这些文件夹。</translation>
    </message>
    <message>
        <source>The build imports %1 from this Python, and may notice only after hours that they are missing.</source>
        <translation>构建会从此 Python 导入 %1，可能数小时后才发现它们缺失。</translation>
    </message>
    <message>
        <source>This Python&apos;s headers include others from /usr/include, where the chosen compiler does not look.</source>
        <translation>此 Python 的头文件包含 /usr/include 中的其他头文件，而所选编译器不会在那里查找。</translation>
    </message>
    <message>
        <source>Waiting for memory: %1 has %2, and there is no room for more.</source>
        <translation>正在等待内存：%1 已占用 %2，没有更多空间。</translation>
    </message>
    <message>
        <source>The build may take %1 more (shared among %2 builds).</source>
        <translation>构建还可使用 %1（由 %2 个构建共用）。</translation>
    </message>
    <message>
        <source>The build may take %1 more.</source>
        <translation>构建还可使用 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Holding %n compiler(s): %1 for lack of memory, and the rest until a job ends.</source>
        <translation>
            <numerusform>已挂起 %n 个编译器：%1 个因内存不足，其余在等待作业结束。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding %n compiler(s) for lack of memory.</source>
        <translation>
            <numerusform>因内存不足已挂起 %n 个编译器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Jobs cut to %1, because the machine is swapping.</source>
        <translation>作业数已减至 %1，因为本机正在使用交换空间。</translation>
    </message>
    <message>
        <source>Jobs cut to %1, because programs are waiting for memory.</source>
        <translation>作业数已减至 %1，因为有程序在等待内存。</translation>
    </message>
    <message>
        <source>Jobs cut to %1, because the CPU is above its temperature ceiling.</source>
        <translation>作业数已减至 %1，因为 CPU 超过了温度上限。</translation>
    </message>
    <message>
        <source>Jobs cut to %1 after running out of memory. They will rise again one by one.</source>
        <translation>内存耗尽后作业数已减至 %1，之后会逐个恢复。</translation>
    </message>
    <message numerus="yes">
        <source>Running %n job(s), enough for every core.</source>
        <translation>
            <numerusform>正在运行 %n 个作业，足以占满所有核心。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Running %1 of at most %n job(s).</source>
        <translation>
            <numerusform>正在运行 %1 个作业，最多 %n 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding %n more until a job ends.</source>
        <translation>
            <numerusform>另有 %n 个已挂起，等待作业结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 belongs to the host %2, and cannot go on here.</source>
        <translation>运行 %1 属于主机 %2，无法在此继续。</translation>
    </message>
    <message>
        <source>This source is AMD&apos;s fork, which is made for ROCm.</source>
        <translation>此源码是 AMD 的分支，专为 ROCm 而做。</translation>
    </message>
    <message>
        <source>This machine has a GPU of that kind: %1.</source>
        <translation>本机有此类 GPU：%1。</translation>
    </message>
    <message>
        <source>This machine has a GPU (%1), but no CUDA toolkit with which this source can be built.</source>
        <translation>本机有 GPU（%1），但没有可用于构建此源码的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>This machine has a GPU (%1), but no ROCm with which this source can be built.</source>
        <translation>本机有 GPU（%1），但没有可用于构建此源码的 ROCm。</translation>
    </message>
    <message>
        <source>The header of the chosen library states this version.</source>
        <translation>所选库的头文件声明了此版本。</translation>
    </message>
    <message>
        <source>The chosen toolkit has this version.</source>
        <translation>所选工具包是此版本。</translation>
    </message>
    <message>
        <source>The parts chosen above are in these folders.</source>
        <translation>上面所选的组件位于这些文件夹中。</translation>
    </message>
    <message>
        <source>It is the oldest that can build for your GPUs.</source>
        <translation>它是能为您的 GPU 构建的最旧版本。</translation>
    </message>
    <message>
        <source>The newer CUDA needs a newer cuDNN, and this is the newest.</source>
        <translation>较新的 CUDA 需要较新的 cuDNN，这是最新的版本。</translation>
    </message>
    <message>
        <source>With the chosen compiler and this source, only nvcc can compile the GPU code.</source>
        <translation>对于所选编译器和此源码，只有 nvcc 能编译 GPU 代码。</translation>
    </message>
    <message>
        <source>These match the GPUs in this machine.</source>
        <translation>这些与本机的 GPU 相符。</translation>
    </message>
    <message>
        <source>%1 was tested with %2.</source>
        <translation>%1 是用 %2 测试的。</translation>
    </message>
    <message>
        <source>%1 accepts any Python.</source>
        <translation>%1 接受任何 Python。</translation>
    </message>
    <message>
        <source>%1 supports Python %2.</source>
        <translation>%1 支持 Python %2。</translation>
    </message>
    <message>
        <source>This one belongs to the environment in which you started tfwizard.</source>
        <translation>它属于您启动 tfwizard 时所在的环境。</translation>
    </message>
    <message>
        <source>This one already has every package that the build needs.</source>
        <translation>它已具备构建所需的所有包。</translation>
    </message>
    <message>
        <source>This one has the headers that the build needs.</source>
        <translation>它具备构建所需的头文件。</translation>
    </message>
    <message>
        <source>%1 compiled a C++ test program, and nothing is known against it for this source.</source>
        <translation>%1 成功编译了 C++ 测试程序，且对此源码没有已知问题。</translation>
    </message>
    <message>
        <source>Bazelisk runs Bazel %1, which this source asks for.</source>
        <translation>Bazelisk 会运行此源码要求的 Bazel %1。</translation>
    </message>
    <message>
        <source>%1 asks for exactly this version.</source>
        <translation>%1 要求的正是此版本。</translation>
    </message>
    <message>
        <source>%1 accepts Bazel %2.</source>
        <translation>%1 接受 Bazel %2。</translation>
    </message>
    <message>
        <source>%1 asks for no particular version, so this one needs no download.</source>
        <translation>%1 不要求特定版本，用这个则无需下载。</translation>
    </message>
    <message>
        <source>This source asks for no particular CUDA, and the nvcc of %1 works.</source>
        <translation>此源码不要求特定的 CUDA，且 %1 的 nvcc 可用。</translation>
    </message>
    <message>
        <source>It is installed in the chosen CUDA toolkit.</source>
        <translation>它安装在所选的 CUDA 工具包中。</translation>
    </message>
    <message>
        <source>It is the newest on this machine.</source>
        <translation>它是本机上最新的版本。</translation>
    </message>
    <message>
        <source>It is the newest complete ROCm on this machine.</source>
        <translation>它是本机上最新的完整 ROCm。</translation>
    </message>
    <message>
        <source>The chosen Python reports this folder.</source>
        <translation>所选 Python 报告了此文件夹。</translation>
    </message>
    <message>
        <source>Python 2 is no longer maintained, and is used only if you choose it yourself.</source>
        <translation>Python 2 已不再维护，只有您亲自选择时才会使用。</translation>
    </message>
    <message>
        <source>Get ready can download %1, or you can choose one that you have.</source>
        <translation>“准备就绪”可以下载 %1，您也可以选择已有的。</translation>
    </message>
    <message>
        <source>%1 understands only capabilities up to 9.0, without a letter after them.</source>
        <translation>%1 只支持 9.0 及以下且不带字母后缀的计算能力。</translation>
    </message>
    <message>
        <source>Not connected to %1. The build goes on there.</source>
        <translation>未连接到 %1。构建仍在那里继续。</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1 (the default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>As recommended</source>
        <translation>按推荐</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>This profile is somebody else&apos;s. Edit it first, to see and trust what it brings.</source>
        <translation>此配置方案来自他人。请先编辑它，查看并信任其带来的内容。</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Clang</source>
        <translation>Bazel 自带的 Clang</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>The result may not run on older CPUs.</source>
        <translation>结果可能无法在较旧的 CPU 上运行。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>None. The result computes on the CPU.</source>
        <translation>无。结果在 CPU 上计算。</translation>
    </message>
    <message>
        <source>NVIDIA, with %1. Compute capabilities: %2</source>
        <translation>NVIDIA，使用 %1。计算能力：%2</translation>
    </message>
    <message>
        <source>AMD, with %1. Chips: %2</source>
        <translation>AMD，使用 %1。芯片：%2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Python wheel</source>
        <translation>Python wheel</translation>
    </message>
    <message>
        <source>C library</source>
        <translation>C 库</translation>
    </message>
    <message>
        <source>C++ library</source>
        <translation>C++ 库</translation>
    </message>
    <message>
        <source>Lite C library</source>
        <translation>Lite C 库</translation>
    </message>
    <message>
        <source>Lite C++ library</source>
        <translation>Lite C++ 库</translation>
    </message>
    <message>
        <source>Lite benchmark</source>
        <translation>Lite 基准工具</translation>
    </message>
    <message>
        <source>Own targets</source>
        <translation>自定义目标</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不适合</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s), %1</source>
        <translation>
            <numerusform>%n 个作业，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行平台</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Saved in</source>
        <translation>保存位置</translation>
    </message>
    <message>
        <source>Get ready cannot mend these errors, so they are left to you:</source>
        <translation>“准备就绪”无法修复以下错误，需要您来处理：</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产物</translation>
    </message>
    <message>
        <source>--from-env describes this machine, so it cannot go with a host.</source>
        <translation>--from-env 描述的是本机，因此不能与主机一起使用。</translation>
    </message>
    <message>
        <source>Work on one of `tfwizard-cli host list`. Paths are then its own, except --output.</source>
        <translation>在 `tfwizard-cli host list` 中的某个主机上工作。此时除 --output 外，路径均为该主机上的路径。</translation>
    </message>
    <message>
        <source>Connected to %1 again.</source>
        <translation>已重新连接到 %1。</translation>
    </message>
    <message>
        <source>Give either --ssh DESTINATION or --container IMAGE.</source>
        <translation>请给出 --ssh DESTINATION 或 --container IMAGE 之一。</translation>
    </message>
    <message>
        <source>A host is not added without your consent.</source>
        <translation>未经您同意不会添加主机。</translation>
    </message>
    <message>
        <source>No host has been added.</source>
        <translation>尚未添加任何主机。</translation>
    </message>
    <message>
        <source>A machine that your ssh reaches.</source>
        <translation>您的 ssh 能连接到的机器。</translation>
    </message>
    <message>
        <source>An image for Podman or Docker.</source>
        <translation>Podman 或 Docker 的镜像。</translation>
    </message>
    <message>
        <source>Agree to the copy or the download without being asked.</source>
        <translation>不经询问即同意复制或下载。</translation>
    </message>
    <message>
        <source>Add, list, test or remove the servers and containers that can build.</source>
        <translation>添加、列出、测试或移除可用于构建的服务器和容器。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Find the run on this SSH host, whoever has started it.</source>
        <translation>在此 SSH 主机上查找该运行，不论由谁启动。</translation>
    </message>
    <message>
        <source>Packing tfwizard with its libraries</source>
        <translation>正在打包 tfwizard 及其库</translation>
    </message>
    <message>
        <source>The host runs &quot;%1&quot;, and only Linux can be a host.</source>
        <translation>该主机运行的是“%1”，而只有 Linux 才能作为主机。</translation>
    </message>
    <message>
        <source>The host runs %1, and this tfwizard is for %2.</source>
        <translation>该主机是 %1，而此 tfwizard 适用于 %2。</translation>
    </message>
    <message>
        <source>Run scripts/package on such a machine, and put its %1 into %2.</source>
        <translation>请在此类机器上运行 scripts/package，并把生成的 %1 放入 %2。</translation>
    </message>
    <message>
        <source>Copying the log from %1: %2 of %3</source>
        <translation>正在从 %1 复制日志：%2 / %3</translation>
    </message>
    <message>
        <source>The archive from the host is damaged.</source>
        <translation>来自主机的压缩包已损坏。</translation>
    </message>
    <message>
        <source>Copying the result from %1: %2 of %3</source>
        <translation>正在从 %1 复制结果：%2 / %3</translation>
    </message>
    <message>
        <source>Disconnected, and trying again. The build goes on there.</source>
        <translation>连接已断开，正在重试。构建仍在那里继续。</translation>
    </message>
    <message>
        <source>The run could not be copied from %1. %2</source>
        <translation>无法从 %1 复制该运行。%2</translation>
    </message>
    <message>
        <source>The host keeps what it has built. Resuming tries again.</source>
        <translation>主机会保留已构建的内容。继续即可重试。</translation>
    </message>
    <message>
        <source>Run %1 is not on an SSH host.</source>
        <translation>运行 %1 不在 SSH 主机上。</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>Copying %1 to the host</source>
        <translation>正在把 %1 复制到主机</translation>
    </message>
    <message>
        <source>tfwizard could not be installed on %1: %2</source>
        <translation>无法在 %1 上安装 tfwizard：%2</translation>
    </message>
    <message>
        <source>Starting %1, which is downloaded first if need be</source>
        <translation>正在启动 %1，必要时会先下载</translation>
    </message>
    <message>
        <source>The image is for %1, and this machine runs %2.</source>
        <translation>该镜像适用于 %1，而本机是 %2。</translation>
    </message>
    <message>
        <source>The GPU cannot be passed through, so results are verified without it. %1</source>
        <translation>无法直通 GPU，因此将在没有 GPU 的情况下验证结果。%1</translation>
    </message>
    <message>
        <source>tfwizard will be copied to ~/%1 on %2. It needs no root there, and starts no service.</source>
        <translation>tfwizard 将被复制到 %2 上的 ~/%1。它在那里不需要 root，也不会启动服务。</translation>
    </message>
    <message>
        <source>The image %1 will be downloaded, unless it is here already. Its programs can change the checkout, the output folder and your runs.</source>
        <translation>若本机还没有镜像 %1，将会下载它。其中的程序可以更改源码目录、输出文件夹和您的运行记录。</translation>
    </message>
    <message>
        <source>Neither Podman nor Docker is installed.</source>
        <translation>Podman 和 Docker 均未安装。</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>没有 GPU</translation>
    </message>
    <message numerus="yes">
        <source>It has %n core(s), %1 of memory, glibc %2 and %3.</source>
        <translation>
            <numerusform>它有 %n 个核心、%1 内存、glibc %2，%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answers in %2 ms.</source>
        <translation>%1 在 %2 毫秒内响应。</translation>
    </message>
    <message>
        <source>Looking at %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>%1 is forgotten. What tfwizard keeps there is in ~/.local/share/tfwizard and ~/.cache/tfwizard.</source>
        <translation>已移除 %1。tfwizard 在那里保存的内容位于 ~/.local/share/tfwizard 和 ~/.cache/tfwizard。</translation>
    </message>
    <message>
        <source>%1 is removed, with its tools and caches. The image stays.</source>
        <translation>已移除 %1 及其工具和缓存。镜像仍保留。</translation>
    </message>
    <message>
        <source>The host has tfwizard %1, and this is %2.</source>
        <translation>主机上的 tfwizard 是 %1，而此处是 %2。</translation>
    </message>
    <message>
        <source>The tfwizard on the host is not the same version as this one.</source>
        <translation>主机上的 tfwizard 与此处的版本不同。</translation>
    </message>
    <message>
        <source>Add the host again, which installs this version there.</source>
        <translation>请重新添加该主机，这会在那里安装此版本。</translation>
    </message>
    <message>
        <source>A host needs a name.</source>
        <translation>主机需要一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a host. Use letters, digits, dots, dashes and underscores.</source>
        <translation>“%1”不能用作主机名称。请使用字母、数字、点、连字符和下划线。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an SSH destination such as user@server.</source>
        <translation>“%1”不是 user@server 这样的 SSH 目标。</translation>
    </message>
    <message>
        <source>Ports, keys and jump hosts go into ~/.ssh/config.</source>
        <translation>端口、密钥和跳板机请写在 ~/.ssh/config 中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an image, such as ubuntu:22.04.</source>
        <translation>“%1”不是 ubuntu:22.04 这样的镜像名称。</translation>
    </message>
    <message>
        <source>There is no host &quot;%1&quot;.</source>
        <translation>没有名为“%1”的主机。</translation>
    </message>
    <message>
        <source>None has been added yet.</source>
        <translation>尚未添加任何主机。</translation>
    </message>
    <message>
        <source>The hosts are: %1.</source>
        <translation>现有主机：%1。</translation>
    </message>
    <message>
        <source>The host has sent &quot;%1&quot;, which does not belong among a run&apos;s results.</source>
        <translation>主机发来了“%1”，它不属于运行的结果。</translation>
    </message>
    <message>
        <source>The copy of the result does not have the checksum that it has on the host.</source>
        <translation>结果副本的校验和与主机上的不一致。</translation>
    </message>
    <message>
        <source>%1 has no room for the result.</source>
        <translation>%1 没有足够空间存放结果。</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Earlier lines are still being copied from the host.</source>
        <translation>较早的行仍在从主机复制。</translation>
    </message>
    <message>
        <source>A run cannot move to another host.</source>
        <translation>运行不能转移到其他主机。</translation>
    </message>
    <message>
        <source>Start a new build there.</source>
        <translation>请在那里开始新的构建。</translation>
    </message>
    <message>
        <source>%1 is a container, whose runs are on this machine already.</source>
        <translation>%1 是容器，其运行记录已在本机上。</translation>
    </message>
    <message>
        <source>tfwizard %1 is not installed on %2.</source>
        <translation>%2 上未安装 tfwizard %1。</translation>
    </message>
    <message>
        <source>The container of %1 does not run: %2</source>
        <translation>%1 的容器无法运行：%2</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>无法连接 %1：%2</translation>
    </message>
    <message>
        <source>Make `ssh %1` work in a terminal without a question, with a key or an agent.</source>
        <translation>请借助密钥或代理，让 `ssh %1` 在终端中无需询问即可登录。</translation>
    </message>
    <message>
        <source>Its path on the host:</source>
        <translation>它在主机上的路径：</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，在 %2 上</translation>
    </message>
    <message>
        <source>Built on</source>
        <translation>构建位置</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>It is an executor: have it run an action.</source>
        <translation>它是执行器：让它运行一个动作。</translation>
    </message>
    <message>
        <source>The Bazel with which to try a gRPC service.</source>
        <translation>用于试用 gRPC 服务的 Bazel。</translation>
    </message>
    <message>
        <source>This build needs %1, which a Dockerfile cannot install.</source>
        <translation>此构建需要 %1，而 Dockerfile 无法安装它。</translation>
    </message>
    <message>
        <source>%1 accepts a connection. Trying more than that needs a Bazel.</source>
        <translation>%1 接受连接。要进一步试用需要 Bazel。</translation>
    </message>
    <message>
        <source>Trying %1 with Bazel</source>
        <translation>正在用 Bazel 试用 %1</translation>
    </message>
    <message>
        <source>%1 did not give back what the action wrote.</source>
        <translation>%1 没有返回该动作写入的内容。</translation>
    </message>
    <message>
        <source>This server and Bazel %1 share no version of the remote API. Bazel 7 and older need a server that still offers 2.0.</source>
        <translation>此服务器与 Bazel %1 没有共同的远程 API 版本。Bazel 7 及更早版本需要仍提供 2.0 的服务器。</translation>
    </message>
    <message>
        <source>Check the address. A login belongs in ~/.netrc, and headers in ~/.bazelrc.</source>
        <translation>请检查地址。登录信息应放在 ~/.netrc，请求头应放在 ~/.bazelrc。</translation>
    </message>
    <message>
        <source>Bazel did not send the action to %1.</source>
        <translation>Bazel 没有把该动作发送到 %1。</translation>
    </message>
    <message>
        <source>Look for a strategy in ~/.bazelrc that keeps it here.</source>
        <translation>请在 ~/.bazelrc 中查找把它留在本机的策略。</translation>
    </message>
    <message>
        <source>%1 ran an action and gave its output back.</source>
        <translation>%1 运行了一个动作并返回了其输出。</translation>
    </message>
    <message>
        <source>%1 stored an action&apos;s result and gave it back.</source>
        <translation>%1 保存并返回了一个动作的结果。</translation>
    </message>
    <message>
        <source>No public image is known with a %1 that suits %2.</source>
        <translation>没有已知的公开镜像带有适合 %2 的 %1。</translation>
    </message>
    <message>
        <source>Choose another version, or export a script and run it where that one is installed.</source>
        <translation>请选择其他版本，或导出脚本并在装有该版本的机器上运行。</translation>
    </message>
    <message>
        <source>conda-forge has no compiler that suits %1.</source>
        <translation>conda-forge 没有适合 %1 的编译器。</translation>
    </message>
    <message>
        <source>Actions under way: %1 on this machine, %2 at the remote executor or waiting.</source>
        <translation>进行中的动作：%1 个在本机，%2 个在远程执行器上或等待中。</translation>
    </message>
    <message>
        <source>Actions: %1 ran on this machine, %2 on the remote executor, and %3 came from a cache.</source>
        <translation>动作：%1 个在本机运行，%2 个在远程执行器上运行，%3 个来自缓存。</translation>
    </message>
    <message>
        <source>Waiting for the remote executor</source>
        <translation>正在等待远程执行器</translation>
    </message>
    <message>
        <source>%1. No compiler is chosen.</source>
        <translation>%1。尚未选择编译器。</translation>
    </message>
    <message>
        <source>%1. The compiler is %2.</source>
        <translation>%1。编译器是 %2。</translation>
    </message>
    <message>
        <source>It uses all that this CPU can do, which is fastest here. Older CPUs will not run the result.</source>
        <translation>它会用上此 CPU 的全部能力，在本机最快。较旧的 CPU 无法运行其结果。</translation>
    </message>
    <message>
        <source>This CPU has these, and the compiler knows them.</source>
        <translation>此 CPU 支持这些指令集，编译器也认识它们。</translation>
    </message>
    <message>
        <source>It is the newest in the chosen SDK.</source>
        <translation>它是所选 SDK 中最新的。</translation>
    </message>
    <message>
        <source>This container or cgroup allows no more than that.</source>
        <translation>此容器或 cgroup 最多只允许这么多。</translation>
    </message>
    <message>
        <source>One job for each core keeps the machine busy. Fewer run whenever memory is short.</source>
        <translation>每个核心一个作业可让本机保持忙碌。内存不足时会自动减少。</translation>
    </message>
    <message>
        <source>It is the same from the desktop and from any terminal, so changing between them recompiles nothing.</source>
        <translation>无论从桌面还是任何终端启动它都相同，因此切换不会导致重新编译。</translation>
    </message>
    <message>
        <source>TensorFlow %1 was tested with %2.</source>
        <translation>TensorFlow %1 是用 %2 测试的。</translation>
    </message>
    <message>
        <source>A program was compiled against the files in %1 and the system&apos;s %2, and computed the right result.</source>
        <translation>一个程序针对 %1 中的文件和系统的 %2 编译，并算出了正确的结果。</translation>
    </message>
    <message>
        <source>Working on %1, slowed down by other programs</source>
        <translation>正在处理 %1，受其他程序拖慢</translation>
    </message>
    <message>
        <source>GCC tidies its memory less often.</source>
        <translation>GCC 整理内存的次数更少。</translation>
    </message>
    <message>
        <source>Nothing was saved, because the targets left no output files.</source>
        <translation>没有保存任何内容，因为这些目标没有留下输出文件。</translation>
    </message>
</context>
<context>
    <name>tfw::AcceleratorPage</name>
    <message>
        <source>Accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Should the result compute on a GPU?</source>
        <translation>产物要在 GPU 上计算吗？</translation>
    </message>
</context>
<context>
    <name>tfw::ActionTabs</name>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>No action is running.</source>
        <translation>没有正在运行的动作。</translation>
    </message>
    <message>
        <source>No action has ended yet.</source>
        <translation>还没有已结束的动作。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Actions and problems</source>
        <translation>动作和问题</translation>
    </message>
    <message>
        <source>held</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Double-click it for its log.</source>
        <translation>双击可查看其日志。</translation>
    </message>
    <message>
        <source>Most memory</source>
        <translation>内存最多</translation>
    </message>
</context>
<context>
    <name>tfw::AddHostDialog</name>
    <message>
        <source>A &amp;server, by SSH:</source>
        <translation>服务器，通过 SSH(&amp;S)：</translation>
    </message>
    <message>
        <source>Add a host</source>
        <translation>添加主机</translation>
    </message>
    <message>
        <source>A &amp;container, from the image:</source>
        <translation>容器，来自镜像(&amp;C)：</translation>
    </message>
    <message>
        <source>SSH destination</source>
        <translation>SSH 目标</translation>
    </message>
    <message>
        <source>user@server, or a name from ~/.ssh/config</source>
        <translation>user@server，或 ~/.ssh/config 中的名称</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>This image suits %1. Any other will do, once Get ready has added its tools.</source>
        <translation>此镜像适合 %1。其他镜像在“准备就绪”补齐工具后也可以使用。</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Any image will do, once Get ready has added its tools.</source>
        <translation>任何镜像在“准备就绪”补齐工具后都可以使用。</translation>
    </message>
</context>
<context>
    <name>tfw::BazelSession</name>
    <message>
        <source>Evicted %1, which held %2, to make room. Bazel will retry it.</source>
        <translation>已驱逐 %1（占用 %2）以腾出内存。Bazel 会重试它。</translation>
    </message>
    <message>
        <source>Memory ran out, and single actions cannot be evicted. Resuming with fewer jobs.</source>
        <translation>内存已耗尽，且无法驱逐单个动作。将减少作业数并继续。</translation>
    </message>
    <message>
        <source>Restarting Bazel with room for %1 jobs.</source>
        <translation>正在重启 Bazel，作业数上限为 %1。</translation>
    </message>
    <message>
        <source>This Bazel does not know %1. Going on without it.</source>
        <translation>此 Bazel 不识别 %1。将去掉它并继续。</translation>
    </message>
    <message>
        <source>Bazel did not retry an evicted action. Resuming without eviction.</source>
        <translation>Bazel 没有重试被驱逐的动作。将停用驱逐并继续。</translation>
    </message>
    <message>
        <source>A compiler or Bazel&apos;s server was killed, most likely for lack of memory. Resuming with fewer jobs.</source>
        <translation>某个编译器或 Bazel 服务器被终止，很可能是因为内存不足。将减少作业数并继续。</translation>
    </message>
    <message>
        <source>Bazel&apos;s server was killed again and again, most likely for lack of memory.</source>
        <translation>Bazel 服务器反复被终止，很可能是因为内存不足。</translation>
    </message>
    <message>
        <source>%1 was killed again and again, most likely for lack of memory: it needs more than %2.</source>
        <translation>%1 反复被终止，很可能是因为内存不足：它需要的内存超过 %2。</translation>
    </message>
    <message>
        <source>Close other programs or add memory, then resume.</source>
        <translation>请关闭其他程序或增加内存，然后继续构建。</translation>
    </message>
    <message>
        <source>Bazel itself needs more than %1 of Java heap.</source>
        <translation>Bazel 自身需要超过 %1 的 Java 堆。</translation>
    </message>
    <message>
        <source>Raise the memory limit, then resume.</source>
        <translation>请提高内存上限，然后继续构建。</translation>
    </message>
    <message>
        <source>Bazel ran out of Java heap. Resuming with %1.</source>
        <translation>Bazel 的 Java 堆已耗尽。将改用 %1 并继续。</translation>
    </message>
    <message>
        <source>A download failed. Trying again in %1.</source>
        <translation>下载失败。将在 %1 后重试。</translation>
    </message>
    <message>
        <source>Another Bazel command is running in %1.</source>
        <translation>另一个 Bazel 命令正在 %1 中运行。</translation>
    </message>
    <message>
        <source>Let it finish or interrupt it, then resume.</source>
        <translation>请等它结束或将其中断，然后继续构建。</translation>
    </message>
</context>
<context>
    <name>tfw::BazelTools</name>
    <message>
        <source>Do&amp;wnload the right Bazel…</source>
        <translation>下载合适的 Bazel(&amp;W)…</translation>
    </message>
    <message>
        <source>C&amp;lean…</source>
        <translation>清理(&amp;L)…</translation>
    </message>
    <message>
        <source>The next build compiles everything again.</source>
        <translation>下次构建将全部重新编译。</translation>
    </message>
    <message>
        <source>E&amp;xpunge…</source>
        <translation>彻底清除(&amp;X)…</translation>
    </message>
    <message>
        <source>The next build unpacks its dependencies and compiles everything again.</source>
        <translation>下次构建将重新解压依赖项并全部重新编译。</translation>
    </message>
    <message>
        <source>Disk c&amp;ache…</source>
        <translation>磁盘缓存(&amp;A)…</translation>
    </message>
    <message>
        <source>The disk cache is emptied, for other checkouts too.</source>
        <translation>磁盘缓存将被清空，其他源码目录也会受影响。</translation>
    </message>
    <message>
        <source>&amp;Test remote</source>
        <translation>测试远程服务(&amp;T)</translation>
    </message>
    <message>
        <source>Free disk space</source>
        <translation>释放磁盘空间</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在统计</translation>
    </message>
    <message>
        <source>This frees %1.</source>
        <translation>这将释放 %1。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>正在测试</translation>
    </message>
    <message>
        <source>Toolcha&amp;ins…</source>
        <translation>工具链(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>tfw::BuildWizard</name>
    <message>
        <source>New build</source>
        <translation>新建构建</translation>
    </message>
    <message>
        <source>&amp;Save profile…</source>
        <translation>保存配置方案(&amp;S)…</translation>
    </message>
    <message>
        <source>Configure &amp;only</source>
        <translation>仅配置(&amp;O)</translation>
    </message>
    <message>
        <source>Do&amp;wnload only</source>
        <translation>仅下载(&amp;W)</translation>
    </message>
    <message>
        <source>Download everything now, and build later without a network</source>
        <translation>现在下载全部内容，稍后可离线构建</translation>
    </message>
    <message>
        <source>B&amp;uild</source>
        <translation>构建(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Detect again</source>
        <translation>重新检测(&amp;D)</translation>
    </message>
    <message>
        <source>Look at the machine and the source anew, after you have installed something</source>
        <translation>安装软件后，重新检测本机和源码</translation>
    </message>
    <message>
        <source>Starting the build…</source>
        <translation>正在启动构建…</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>正在检测本机…</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>保存配置方案</translation>
    </message>
    <message>
        <source>Name (an existing profile of that name is backed up):</source>
        <translation>名称（已有的同名配置方案会先备份）：</translation>
    </message>
    <message>
        <source>The profile was not saved</source>
        <translation>配置方案未保存</translation>
    </message>
    <message>
        <source>A profile needs a name.</source>
        <translation>配置方案需要一个名称。</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>配置完成</translation>
    </message>
    <message>
        <source>Nothing was configured</source>
        <translation>未进行任何配置</translation>
    </message>
    <message>
        <source>The build did not start</source>
        <translation>构建未启动</translation>
    </message>
    <message>
        <source>Already building</source>
        <translation>已在构建</translation>
    </message>
    <message>
        <source>&amp;Show that build</source>
        <translation>显示该构建(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Test…</source>
        <translation>测试(&amp;T)…</translation>
    </message>
    <message>
        <source>Add to the &amp;queue…</source>
        <translation>加入队列(&amp;Q)…</translation>
    </message>
    <message>
        <source>A build is already running in this checkout. This one can wait in the queue, and start when that has ended.</source>
        <translation>这份源码中已有构建在运行。这个构建可以在队列中等待，等那个结束后开始。</translation>
    </message>
    <message>
        <source>Add to the &amp;queue</source>
        <translation>加入队列(&amp;Q)</translation>
    </message>
    <message>
        <source>Nothing was queued</source>
        <translation>未加入任何内容</translation>
    </message>
    <message>
        <source>Write the rc file into the checkout, so that you can run Bazel yourself</source>
        <translation>将 rc 文件写入源码目录，以便您自行运行 Bazel</translation>
    </message>
    <message>
        <source>The build starts as soon as the checks have passed…</source>
        <translation>检查通过后将立即开始构建…</translation>
    </message>
    <message>
        <source>Saved as the profile “%1”. Home lists it.</source>
        <translation>已保存为配置方案“%1”，可在主页中找到。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Looking at %1…</source>
        <translation>正在查看 %1…</translation>
    </message>
</context>
<context>
    <name>tfw::CapabilitiesPage</name>
    <message>
        <source>Compute capabilities</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>Greyed out (%1): %2</source>
        <translation>%1 不可选的原因：%2</translation>
    </message>
    <message>
        <source>Which GPUs must the result run on? Each extra one adds build time.</source>
        <translation>产物必须能在哪些 GPU 上运行？每多一种都会增加构建时间。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>That is now ticked.</source>
        <translation>现已勾选。</translation>
    </message>
</context>
<context>
    <name>tfw::CardLookup</name>
    <message>
        <source>Type a card&apos;s name, then press Enter to add it</source>
        <translation>输入显卡名称，然后按回车键添加</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>No card of that name is known.</source>
        <translation>没有该名称的已知显卡。</translation>
    </message>
    <message>
        <source>Cards of that name</source>
        <translation>匹配的显卡</translation>
    </message>
</context>
<context>
    <name>tfw::CloneDialog</name>
    <message>
        <source>Clone a source</source>
        <translation>克隆源码</translation>
    </message>
    <message>
        <source>Choose one, or type any git address</source>
        <translation>选择一个，或输入任意 git 地址</translation>
    </message>
    <message>
        <source>C&amp;lone</source>
        <translation>克隆(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>来源(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>版本(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>克隆到(&amp;I)：</translation>
    </message>
    <message>
        <source>Only this release is fetched. No password is stored; for a private one, use its SSH address.</source>
        <translation>只获取此版本。不会保存密码；私有仓库请使用其 SSH 地址。</translation>
    </message>
    <message>
        <source>Asking for its releases…</source>
        <translation>正在查询版本列表…</translation>
    </message>
    <message>
        <source>Cloning %1</source>
        <translation>正在克隆 %1</translation>
    </message>
</context>
<context>
    <name>tfw::CommandRow</name>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
</context>
<context>
    <name>tfw::EnvironmentTools</name>
    <message>
        <source>&amp;Install what is missing…</source>
        <translation>安装缺少的软件包(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Make an environment…</source>
        <translation>创建环境(&amp;M)…</translation>
    </message>
    <message>
        <source>Python environment</source>
        <translation>Python 环境</translation>
    </message>
</context>
<context>
    <name>tfw::FeaturesPage</name>
    <message>
        <source>Features</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>What goes into the build? These are the questions that this source asks.</source>
        <translation>构建中要包含什么？以下是此源码会询问的问题。</translation>
    </message>
    <message>
        <source>This source has no such feature.</source>
        <translation>此源码没有这项功能。</translation>
    </message>
    <message>
        <source>Search, also by the variables of ./configure</source>
        <translation>搜索（也可按 ./configure 的变量搜索）</translation>
    </message>
</context>
<context>
    <name>tfw::FindingList</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Go to “%1”</source>
        <translation>转到“%1”</translation>
    </message>
</context>
<context>
    <name>tfw::FormPage</name>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Everything on this page is as recommended.</source>
        <translation>本页所有设置均为推荐值。</translation>
    </message>
</context>
<context>
    <name>tfw::HomeWindow</name>
    <message>
        <source>Build TensorFlow from source</source>
        <translation>从源码构建 TensorFlow</translation>
    </message>
    <message>
        <source>&amp;New build</source>
        <translation>新建构建(&amp;N)</translation>
    </message>
    <message>
        <source>Try a &amp;practice build</source>
        <translation>试试练习构建(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Build</source>
        <translation>新建构建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a Profile, Log or Wheel…</source>
        <translation>打开配置方案、日志或 wheel(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Import a Profile or rc File…</source>
        <translation>导入配置方案或 rc 文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Diagnose a &amp;Pasted Log</source>
        <translation>诊断粘贴的日志(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>It changes when tfwizard is next started.</source>
        <translation>将在下次启动 tfwizard 时生效。</translation>
    </message>
    <message>
        <source>&amp;About tfwizard</source>
        <translation>关于 tfwizard(&amp;A)</translation>
    </message>
    <message>
        <source>About tfwizard</source>
        <translation>关于 tfwizard</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source. The German and Chinese texts are model-translated.</source>
        <translation>从源码构建 TensorFlow。德语和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>There is no readable file %1.</source>
        <translation>文件 %1 不存在或不可读。</translation>
    </message>
    <message>
        <source>The profile does not open</source>
        <translation>无法打开配置方案</translation>
    </message>
    <message>
        <source>Pasted log</source>
        <translation>粘贴的日志</translation>
    </message>
    <message>
        <source>Copy the log&apos;s text first.</source>
        <translation>请先复制日志文本。</translation>
    </message>
    <message>
        <source>There is no room for a temporary file.</source>
        <translation>没有空间存放临时文件。</translation>
    </message>
    <message>
        <source>&amp;Editor…</source>
        <translation>编辑器(&amp;E)…</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>The command that opens an error&apos;s source file, such as: code --goto {file}:{line}
Leave it empty to use an installed editor.</source>
        <translation>用于打开出错源文件的命令，例如：code --goto {file}:{line}
留空则使用已安装的编辑器。</translation>
    </message>
    <message>
        <source>tfwizard looks at this machine, recommends every setting, installs what is missing, and keeps the build within your memory.</source>
        <translation>tfwizard 会检查本机、推荐每项设置、安装缺少的组件，并让构建不超出您的内存。</translation>
    </message>
    <message>
        <source>History and profiles</source>
        <translation>历史和配置方案</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>历史(&amp;I)</translation>
    </message>
    <message>
        <source>P&amp;rofiles</source>
        <translation>配置方案(&amp;R)</translation>
    </message>
    <message>
        <source>Build TensorFlow, AMD&apos;s fork or Addons, one step at a time.</source>
        <translation>一步一步地构建 TensorFlow、AMD 的分支或 Addons。</translation>
    </message>
    <message>
        <source>Build a small project right away. It is not TensorFlow, and takes about a minute.</source>
        <translation>立即构建一个小项目。它不是 TensorFlow，约需一分钟。</translation>
    </message>
    <message>
        <source>Read the &amp;manual</source>
        <translation>阅读手册(&amp;M)</translation>
    </message>
    <message>
        <source>It walks through a first build. F1 opens it from any screen.</source>
        <translation>手册会带您完成第一次构建。在任何界面按 F1 即可打开。</translation>
    </message>
</context>
<context>
    <name>tfw::HostChooser</name>
    <message>
        <source>Build &amp;on:</source>
        <translation>构建位置(&amp;O)：</translation>
    </message>
    <message>
        <source>Add a &amp;host…</source>
        <translation>添加主机(&amp;D)…</translation>
    </message>
    <message>
        <source>Try a&amp;gain</source>
        <translation>重试(&amp;G)</translation>
    </message>
    <message>
        <source>Remo&amp;ve…</source>
        <translation>移除(&amp;V)…</translation>
    </message>
    <message>
        <source>The list of hosts does not open</source>
        <translation>无法打开主机列表</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>A server that you reach with SSH, or a container, can build instead.</source>
        <translation>也可以改由通过 SSH 连接的服务器或容器来构建。</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>All paths are those of %1, except the output folder.</source>
        <translation>除输出文件夹外，所有路径都是 %1 上的路径。</translation>
    </message>
    <message>
        <source>The checkout is a folder of this machine, and the tools are the image&apos;s.</source>
        <translation>源码目录是本机的文件夹，工具则来自镜像。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>It leaves the list. Nothing on that machine is changed.</source>
        <translation>它将从列表中移除。那台机器上的内容不会被更改。</translation>
    </message>
    <message>
        <source>It leaves the list, and its tools and caches are deleted. The image stays.</source>
        <translation>它将从列表中移除，其工具和缓存会被删除。镜像仍保留。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>tfw::LogPane</name>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>要显示的行</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Without progress and noise</source>
        <translation>隐藏进度和无关信息</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Match &amp;Case</source>
        <translation>区分大小写(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Regular Expression</source>
        <translation>正则表达式(&amp;R)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Follow the &amp;End</source>
        <translation>跟随末尾(&amp;E)</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save Log…</source>
        <translation>保存日志(&amp;S)…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>No errors or warnings.</source>
        <translation>没有错误或警告。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Not a pattern: %1</source>
        <translation>表达式无效：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Saving the log</source>
        <translation>正在保存日志</translation>
    </message>
    <message>
        <source>%1 is not on this machine.</source>
        <translation>%1 不在本机上。</translation>
    </message>
    <message>
        <source>The file does not open</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>This is only the end of the log. The rest is still being copied from the host.</source>
        <translation>这只是日志的末尾，其余部分仍在从主机复制。</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>首条消息</translation>
    </message>
</context>
<context>
    <name>tfw::LogView</name>
    <message>
        <source>Build log</source>
        <translation>构建日志</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open Source File</source>
        <translation>打开源文件(&amp;O)</translation>
    </message>
    <message>
        <source>The log will appear here.</source>
        <translation>日志将显示在这里。</translation>
    </message>
    <message>
        <source>No line passes the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
</context>
<context>
    <name>tfw::LogWindow</name>
    <message>
        <source>Show the &amp;line</source>
        <translation>显示该行(&amp;L)</translation>
    </message>
    <message>
        <source>Cop&amp;y report</source>
        <translation>复制报告(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>日志(&amp;O)</translation>
    </message>
    <message>
        <source>Looking for a cause…</source>
        <translation>正在查找原因…</translation>
    </message>
    <message>
        <source>Pasted log</source>
        <translation>粘贴的日志</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Search the &amp;tracker</source>
        <translation>搜索问题跟踪器(&amp;T)</translation>
    </message>
</context>
<context>
    <name>tfw::ManualView</name>
    <message>
        <source>The page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>%1 is a file of tfwizard&apos;s source, and no page of the manual.</source>
        <translation>%1 是 tfwizard 源码中的文件，不是手册页面。</translation>
    </message>
</context>
<context>
    <name>tfw::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>没有页面包含这些词。</translation>
    </message>
    <message>
        <source>tfwizard manual</source>
        <translation>tfwizard 手册</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>The manual is written in English.</source>
        <translation>手册以英文撰写。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>tfw::MonitorWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Show in fol&amp;der</source>
        <translation>在文件夹中显示(&amp;D)</translation>
    </message>
    <message>
        <source>What was compiled is kept, and Resume carries on from there</source>
        <translation>已编译的内容会保留，点“继续”可接着构建</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>日志(&amp;O)</translation>
    </message>
    <message>
        <source>Timeli&amp;ne</source>
        <translation>时间线(&amp;N)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Raise the &amp;limit to %1</source>
        <translation>将上限提高到 %1(&amp;L)</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在 %1 上</translation>
    </message>
</context>
<context>
    <name>tfw::OptimizationPage</name>
    <message>
        <source>Optimization</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Which CPU is the code tuned for, and by which compiler?</source>
        <translation>代码针对哪种 CPU 优化，用哪个编译器？</translation>
    </message>
    <message>
        <source>Flags: %1</source>
        <translation>标志：%1</translation>
    </message>
    <message>
        <source>The result needs a CPU with %1.</source>
        <translation>产物需要支持 %1 的 CPU。</translation>
    </message>
    <message>
        <source>The result needs no CPU extension.</source>
        <translation>产物不需要任何 CPU 扩展。</translation>
    </message>
</context>
<context>
    <name>tfw::OptionField</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Back to the recommendation</source>
        <translation>恢复为推荐值</translation>
    </message>
    <message>
        <source>Why this: %1</source>
        <translation>选择理由：%1</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>重置“%1”</translation>
    </message>
</context>
<context>
    <name>tfw::OutcomePanel</name>
    <message>
        <source>Show the &amp;line</source>
        <translation>显示该行(&amp;L)</translation>
    </message>
    <message>
        <source>Cop&amp;y report</source>
        <translation>复制报告(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Install into…</source>
        <translation>安装到(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Compare speed…</source>
        <translation>比较速度(&amp;C)…</translation>
    </message>
    <message>
        <source>For a bug tracker, without home folders, names or secrets</source>
        <translation>用于提交到缺陷跟踪系统，不含主目录、名称和机密信息</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>What was compiled is kept. Resume carries on from there.</source>
        <translation>已编译的内容会保留。点“继续”可接着构建。</translation>
    </message>
    <message>
        <source>Apply and resume: %1</source>
        <translation>应用并继续：%1</translation>
    </message>
    <message>
        <source>Search the &amp;tracker</source>
        <translation>搜索问题跟踪器(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;est…</source>
        <translation>测试(&amp;E)…</translation>
    </message>
    <message>
        <source>Run the failed tests &amp;again</source>
        <translation>重新运行失败的测试(&amp;A)</translation>
    </message>
    <message>
        <source>Save the &amp;JUnit report…</source>
        <translation>保存 JUnit 报告(&amp;J)…</translation>
    </message>
    <message>
        <source>The profile does not open</source>
        <translation>无法打开配置方案</translation>
    </message>
    <message>
        <source>The tests did not start</source>
        <translation>测试未能开始</translation>
    </message>
    <message>
        <source>Save the JUnit report</source>
        <translation>保存 JUnit 报告</translation>
    </message>
    <message>
        <source>Other remedies</source>
        <translation>其他解决办法</translation>
    </message>
    <message>
        <source>Open this build&apos;s choices in the wizard. What was compiled is kept wherever the change allows.</source>
        <translation>在向导中打开此构建的设置。只要更改允许，已编译的内容都会保留。</translation>
    </message>
    <message>
        <source>Change “%1”…</source>
        <translation>更改“%1”…</translation>
    </message>
    <message>
        <source>Change the settings…</source>
        <translation>更改设置…</translation>
    </message>
</context>
<context>
    <name>tfw::PageList</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Not chosen yet</source>
        <translation>尚未选择</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to mend</source>
        <translation>无需修复</translation>
    </message>
</context>
<context>
    <name>tfw::PatchTools</name>
    <message>
        <source>&amp;Add a patch…</source>
        <translation>添加补丁(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a patch</source>
        <translation>添加补丁</translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff);;All files (*)</source>
        <translation>补丁 (*.patch *.diff);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Write the &amp;toolchain patch…</source>
        <translation>生成工具链补丁(&amp;T)…</translation>
    </message>
    <message>
        <source>S&amp;how patches</source>
        <translation>显示补丁(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Undo patches</source>
        <translation>撤销补丁(&amp;U)</translation>
    </message>
    <message>
        <source>A patch&apos;s path cannot hold a comma.</source>
        <translation>补丁的路径不能含有逗号。</translation>
    </message>
    <message>
        <source>Undoing the patches</source>
        <translation>正在撤销补丁</translation>
    </message>
    <message>
        <source>They stay in the profile, and the next build applies them again.</source>
        <translation>它们仍保留在配置方案中，下次构建时会再次应用。</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
</context>
<context>
    <name>tfw::ProductPage</name>
    <message>
        <source>Product</source>
        <translation>产物</translation>
    </message>
    <message>
        <source>What do you want to make?</source>
        <translation>您想生成什么？</translation>
    </message>
</context>
<context>
    <name>tfw::ProfileEditor</name>
    <message>
        <source>Show only what differs from the &amp;defaults</source>
        <translation>只显示与默认值不同的项(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Build…</source>
        <translation>构建(&amp;B)…</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>The file was changed outside this window. Saving keeps that version as a backup.</source>
        <translation>该文件已在此窗口之外被修改。保存时会把那个版本留作备份。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>配置方案(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Compare with the Last Build</source>
        <translation>与上次构建比较(&amp;C)</translation>
    </message>
    <message>
        <source>Last build</source>
        <translation>上次构建</translation>
    </message>
    <message>
        <source>This profile</source>
        <translation>此配置方案</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Its checkout has built nothing yet.</source>
        <translation>它的源码目录还没有构建过。</translation>
    </message>
    <message>
        <source>Move to Another &amp;Release…</source>
        <translation>迁移到其他版本(&amp;R)…</translation>
    </message>
    <message>
        <source>Fit to This &amp;Machine…</source>
        <translation>适配本机(&amp;M)…</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新建配置方案</translation>
    </message>
    <message>
        <source>The profile was not saved</source>
        <translation>配置方案未保存</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>保存配置方案</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>The profile has changes that are not saved.</source>
        <translation>配置方案有未保存的更改。</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>已保存到 %1</translation>
    </message>
</context>
<context>
    <name>tfw::ProfileModel</name>
    <message>
        <source>The host is contacted once you have reviewed this profile.</source>
        <translation>您审阅此配置方案后才会连接该主机。</translation>
    </message>
</context>
<context>
    <name>tfw::ProfileText</name>
    <message>
        <source>The profile as text</source>
        <translation>配置方案的文本形式</translation>
    </message>
    <message>
        <source>Type a part of a name after the quotation mark, and the editor completes it.</source>
        <translation>在引号后输入名称的一部分，编辑器会自动补全。</translation>
    </message>
</context>
<context>
    <name>tfw::ProfilesPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>No profile matches.</source>
        <translation>没有匹配的配置方案。</translation>
    </message>
    <message>
        <source>Search profiles</source>
        <translation>搜索配置方案</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>配置方案</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>撤销删除</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>自建</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>The profile does not open</source>
        <translation>无法打开配置方案</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>未做任何更改</translation>
    </message>
    <message>
        <source>Import a profile or an rc file</source>
        <translation>导入配置方案或 rc 文件</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的方案</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新建配置方案</translation>
    </message>
    <message>
        <source>A profile is a saved set of choices. Select one to build, edit or export it.</source>
        <translation>配置方案是一组已保存的设置。选择一个即可构建、编辑或导出。</translation>
    </message>
    <message>
        <source>Open in the wizard</source>
        <translation>在向导中打开</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>比较这两项</translation>
    </message>
</context>
<context>
    <name>tfw::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1 elapsed</source>
        <translation>已用时 %1</translation>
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
        <translation>路径</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>pip</source>
        <translation>pip</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Looking for interpreters…</source>
        <translation>正在查找解释器…</translation>
    </message>
    <message>
        <source>Interpreters found, best first</source>
        <translation>找到的解释器，最合适的在前</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>有</translation>
    </message>
    <message>
        <source>no</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Lacks %1.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Which Python does the build use?</source>
        <translation>构建使用哪个 Python？</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>适用</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>未测试</translation>
    </message>
</context>
<context>
    <name>tfw::QueuePanel</name>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>With</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Resume the queue</source>
        <translation>继续队列</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>It has stopped, perhaps because the machine was restarted.</source>
        <translation>队列已停止，可能是因为本机重启过。</translation>
    </message>
    <message>
        <source>These run one after another, even if you close the windows.</source>
        <translation>它们会依次运行，即使您关闭窗口。</translation>
    </message>
</context>
<context>
    <name>tfw::RecentCheckouts</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Used before</source>
        <translation>最近使用</translation>
    </message>
</context>
<context>
    <name>tfw::ResourcesPage</name>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>How much of this machine may the build use?</source>
        <translation>构建可以使用本机多少资源？</translation>
    </message>
</context>
<context>
    <name>tfw::ReviewBanner</name>
    <message>
        <source>What the profile brings</source>
        <translation>配置方案附带的内容</translation>
    </message>
    <message>
        <source>I trust these</source>
        <translation>我信任这些内容</translation>
    </message>
    <message>
        <source>Show patches</source>
        <translation>显示补丁</translation>
    </message>
    <message>
        <source>This profile brings programs, patches or flags. None has been run.</source>
        <translation>此配置方案带有程序、补丁或标志，均尚未运行。</translation>
    </message>
</context>
<context>
    <name>tfw::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Build in spite of these &amp;errors</source>
        <translation>忽略这些错误，仍然构建(&amp;E)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No source is chosen.</source>
        <translation>未选择源码。</translation>
    </message>
    <message>
        <source>Nothing has been checked yet.</source>
        <translation>尚未进行任何检查。</translation>
    </message>
    <message>
        <source>Still checking…</source>
        <translation>仍在检查…</translation>
    </message>
    <message>
        <source>This build would fail.</source>
        <translation>此构建将会失败。</translation>
    </message>
    <message>
        <source>Ready to build: %1</source>
        <translation>可以开始构建：%1</translation>
    </message>
    <message>
        <source>&amp;Get ready…</source>
        <translation>准备就绪(&amp;G)…</translation>
    </message>
    <message>
        <source>The build writes this file into the checkout, and Bazel reads your choices from it.</source>
        <translation>构建会把此文件写入源码目录，Bazel 从中读取您的设置。</translation>
    </message>
    <message>
        <source>The build runs exactly these, one after another.</source>
        <translation>构建将依次执行的正是这些命令。</translation>
    </message>
    <message>
        <source>Is this the build that you want?</source>
        <translation>这是您想要的构建吗？</translation>
    </message>
    <message>
        <source>Show the rc &amp;file</source>
        <translation>显示 rc 文件(&amp;F)</translation>
    </message>
    <message>
        <source>Show the co&amp;mmands</source>
        <translation>显示命令(&amp;M)</translation>
    </message>
    <message>
        <source>See what is missing, and have all of it installed</source>
        <translation>查看缺少什么，并全部安装</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>耗费</translation>
    </message>
</context>
<context>
    <name>tfw::RunCard</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Open the monitor</source>
        <translation>打开监视器</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
</context>
<context>
    <name>tfw::RunList</name>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>已断开</translation>
    </message>
</context>
<context>
    <name>tfw::RunsPanel</name>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Build again</source>
        <translation>再次构建</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Their logs take %1.</source>
        <translation>它们的日志占用 %1。</translation>
    </message>
    <message>
        <source>The profile does not open</source>
        <translation>无法打开配置方案</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>Delete the log and figures of %Ln build(s)? What they have saved stays.</source>
        <translation>
            <numerusform>删除 %Ln 个构建的日志和数据？它们保存的产物会保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>It used up to %1 of memory, and its log takes %2.</source>
        <translation>它最多使用了 %1 内存，日志占用 %2。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置方案</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产物</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Select a build to open it or to build it again, or two to compare them.</source>
        <translation>选择一个构建以打开或再次构建，或选择两个进行比较。</translation>
    </message>
    <message>
        <source>Build with changes…</source>
        <translation>更改后构建…</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>比较这两项</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>These are the figures of the two builds, and the settings in which they differ.</source>
        <translation>以下是两次构建的数据，以及它们不同的设置。</translation>
    </message>
</context>
<context>
    <name>tfw::Sheet</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>tfw::SourcePage</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>A &amp;checkout of TensorFlow, AMD&apos;s fork or Addons</source>
        <translation>TensorFlow、AMD 分支版或 Addons 的源码目录(&amp;C)</translation>
    </message>
    <message>
        <source>The &amp;practice project: not TensorFlow, but built the same way in about a minute</source>
        <translation>练习项目：不是 TensorFlow，但构建方式相同，约需一分钟(&amp;P)</translation>
    </message>
    <message>
        <source>Git: %1.</source>
        <translation>Git：%1。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Which source is it built from?</source>
        <translation>从哪份源码构建？</translation>
    </message>
    <message>
        <source>A checkout is a folder with the source code. If you have none yet, Clone downloads one.</source>
        <translation>源码目录是存放源代码的文件夹。如果还没有，可用“克隆”下载一个。</translation>
    </message>
</context>
<context>
    <name>tfw::SourceTools</name>
    <message>
        <source>C&amp;lone…</source>
        <translation>克隆(&amp;L)…</translation>
    </message>
    <message>
        <source>Switch &amp;release…</source>
        <translation>切换版本(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Fetch</source>
        <translation>获取更新(&amp;F)</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>正在获取更新</translation>
    </message>
    <message>
        <source>&amp;Import its ./configure answers</source>
        <translation>导入其 ./configure 回答(&amp;I)</translation>
    </message>
    <message>
        <source>Switch release</source>
        <translation>切换版本</translation>
    </message>
    <message>
        <source>These files have changes, which a switch could lose. Commit or stash them, or undo the patches, and detect again.</source>
        <translation>这些文件有更改，切换时可能丢失。请提交或贮藏（stash）这些更改，或撤销补丁，然后重新检测。</translation>
    </message>
    <message>
        <source>Asking for its releases…</source>
        <translation>正在查询版本列表…</translation>
    </message>
    <message>
        <source>The tag or branch to check out:</source>
        <translation>要检出的标签或分支：</translation>
    </message>
    <message>
        <source>&amp;Switch</source>
        <translation>切换(&amp;S)</translation>
    </message>
    <message>
        <source>Switching to %1</source>
        <translation>正在切换到 %1</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>未导入任何内容</translation>
    </message>
</context>
<context>
    <name>tfw::SummaryCard</name>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
</context>
<context>
    <name>tfw::Supervisor</name>
    <message>
        <source>Could not open a socket in %1.</source>
        <translation>无法在 %1 中打开套接字。</translation>
    </message>
    <message>
        <source>Point XDG_DATA_HOME at a local disk.</source>
        <translation>请把 XDG_DATA_HOME 指向本地磁盘。</translation>
    </message>
    <message>
        <source>Resuming from Bazel&apos;s cache.</source>
        <translation>正在从 Bazel 的缓存继续。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>用时 %1。</translation>
    </message>
    <message>
        <source>Paused. The build keeps its memory.</source>
        <translation>已暂停。构建仍会占用内存。</translation>
    </message>
    <message>
        <source>Paused: the disk of %1 is nearly full. The build goes on when %2 is free.</source>
        <translation>已暂停：%1 所在的磁盘快满了。可用空间达到 %2 后，构建将继续。</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>已继续。</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在构建 %1</translation>
    </message>
    <message>
        <source>The build has ended.</source>
        <translation>构建已结束。</translation>
    </message>
    <message numerus="yes">
        <source>Throttle: %1 of memory, %n job(s), %2.</source>
        <translation>
            <numerusform>资源限制：%1 内存，%n 个作业，%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume the build before restarting it.</source>
        <translation>请先继续构建，再重启它。</translation>
    </message>
    <message>
        <source>Paused: nothing can be written to %1, whose disk may be full. The build goes on when there is room.</source>
        <translation>已暂停：无法写入 %1，磁盘可能已满。有空间后构建将继续。</translation>
    </message>
    <message>
        <source>Paused: your memory limit is too low. %1 The build goes on when you raise it, for example to %2.</source>
        <translation>已暂停：您设定的内存上限过低。%1 提高上限（例如到 %2）后构建将继续。</translation>
    </message>
</context>
<context>
    <name>tfw::TaskDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>What the tools print will appear here.</source>
        <translation>工具的输出将显示在这里。</translation>
    </message>
</context>
<context>
    <name>tfw::TextEditor</name>
    <message>
        <source>Known values</source>
        <translation>已知的值</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>tfw::ThrottleBar</name>
    <message>
        <source>Restart for more jobs</source>
        <translation>重启以增加作业数</translation>
    </message>
    <message>
        <source> °C</source>
        <translation> °C</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Memory limit:</source>
        <translation>内存上限(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Jobs:</source>
        <translation>作业数(&amp;J)：</translation>
    </message>
    <message>
        <source>P&amp;ace:</source>
        <translation>节奏(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Temperature ceiling:</source>
        <translation>温度上限(&amp;T)：</translation>
    </message>
    <message>
        <source>A limit of %1 is too low: Bazel and one compiler need at least %2. The limit stays at %3.</source>
        <translation>%1 的上限太低：Bazel 和一个编译器至少需要 %2。上限仍为 %3。</translation>
    </message>
    <message>
        <source>Bazel was started with room for %1 jobs. Restarting it allows more, but what is being compiled now has to start over.</source>
        <translation>Bazel 启动时只预留了 %1 个作业。重启后可运行更多，但正在编译的内容需要重新开始。</translation>
    </message>
</context>
<context>
    <name>tfw::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move, and click to see that moment in the log.</source>
        <translation>滚动可缩放，拖动可平移，单击可在日志中查看该时刻。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Run</source>
        <translation>整个构建(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>更早(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>更晚(&amp;L)</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>At %1: %2 of memory, %3 running, %4 held</source>
        <translation>%1 时：内存 %2，%3 个运行中，%4 个已挂起</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory, CPU and actions will be charted here.</source>
        <translation>内存、CPU 和动作的图表将显示在这里。</translation>
    </message>
    <message>
        <source>Show This &amp;Moment in the Log</source>
        <translation>在日志中显示此时刻(&amp;M)</translation>
    </message>
    <message>
        <source>Other programs use %1, and %2 is in swap</source>
        <translation>其他程序占用 %1，交换空间中有 %2</translation>
    </message>
</context>
<context>
    <name>tfw::TimelinePainter</name>
    <message>
        <source>Limit, %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>Busy cores</source>
        <translation>繁忙核心数</translation>
    </message>
    <message>
        <source>Running actions</source>
        <translation>运行中的动作</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已挂起</translation>
    </message>
    <message>
        <source>Other programs use %1</source>
        <translation>其他程序占用 %1</translation>
    </message>
    <message>
        <source>Build, up to %1</source>
        <translation>构建，最高 %1</translation>
    </message>
</context>
</TS>
