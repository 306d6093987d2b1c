#include "practice/kernels/gpu.h"
#include "practice/kernels/registry.h"

#include <Python.h>
#include <numeric>

namespace {

constexpr const char* compiledFor = ""
#ifdef __SSE2__
                                    " SSE2"
#endif
#ifdef __SSE3__
                                    " SSE3"
#endif
#ifdef __SSSE3__
                                    " SSSE3"
#endif
#ifdef __SSE4_1__
                                    " SSE4.1"
#endif
#ifdef __SSE4_2__
                                    " SSE4.2"
#endif
#ifdef __AVX__
                                    " AVX"
#endif
#ifdef __AVX2__
                                    " AVX2"
#endif
#ifdef __FMA__
                                    " FMA"
#endif
#ifdef __AVX512F__
                                    " AVX512F"
#endif
#ifdef __ARM_NEON
                                    " NEON"
#endif
#ifdef __ARM_FEATURE_SVE
                                    " SVE"
#endif
    ;

/// False, with a Python exception set, unless `list` is a list of numbers.
template<typename Number>
bool readNumbers(PyObject* list, std::vector<Number>& numbers)
{
    for (Py_ssize_t i = 0; i < PyList_Size(list); ++i)
        numbers.push_back(static_cast<Number>(PyFloat_AsDouble(PyList_GetItem(list, i))));
    return PyErr_Occurred() == nullptr;
}

template<typename Number>
PyObject* toList(const std::vector<Number>& numbers)
{
    PyObject* list = PyList_New(static_cast<Py_ssize_t>(numbers.size()));
    for (std::size_t i = 0; list != nullptr && i < numbers.size(); ++i)
        PyList_SetItem(list, static_cast<Py_ssize_t>(i), PyFloat_FromDouble(numbers[i]));
    return list;
}

PyObject* dot(PyObject* /*module*/, PyObject* arguments)
{
    PyObject* first = nullptr;
    PyObject* second = nullptr;
    std::vector<double> left;
    std::vector<double> right;
    if (!PyArg_ParseTuple(arguments, "OO", &first, &second) || !readNumbers(first, left) || !readNumbers(second, right))
        return nullptr;
    if (left.size() != right.size())
        return PyErr_Format(PyExc_ValueError, "the vectors differ in length");
    return PyFloat_FromDouble(std::inner_product(left.begin(), left.end(), right.begin(), 0.0));
}

PyObject* selfTest(PyObject* /*module*/, PyObject* /*none*/)
{
    for (const practice::Kernel& kernel : practice::kernels()) {
        if (!kernel.agrees())
            return PyErr_Format(PyExc_ArithmeticError, "kernel %s gave a wrong result", kernel.name.c_str());
    }
    return PyLong_FromSize_t(practice::kernels().size());
}

PyObject* instructionSets(PyObject* /*module*/, PyObject* /*none*/)
{
    return PyUnicode_FromString(compiledFor);
}

PyObject* cudaArchitectures(PyObject* /*module*/, PyObject* /*none*/)
{
    return toList(practice::cudaArchitectures());
}

PyObject* squareOnGpu(PyObject* /*module*/, PyObject* list)
{
    std::vector<float> values;
    if (!readNumbers(list, values))
        return nullptr;
    if (const char* problem = practice::squareOnGpu(values))
        return PyErr_Format(PyExc_RuntimeError, "%s", problem);
    return toList(values);
}

} // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): Python dictates the name
PyMODINIT_FUNC PyInit__native()
{
    static std::array<PyMethodDef, 6> methods{{
        {"dot", dot, METH_VARARGS, nullptr},
        {"self_test", selfTest, METH_NOARGS, nullptr},
        {"instruction_sets", instructionSets, METH_NOARGS, nullptr},
        {"cuda_architectures", cudaArchitectures, METH_NOARGS, nullptr},
        {"square_on_gpu", squareOnGpu, METH_O, nullptr},
        {},
    }};
    static PyModuleDef definition{
        PyModuleDef_HEAD_INIT, "_native", nullptr, -1, methods.data(), nullptr, nullptr, nullptr, nullptr};
    return PyModule_Create(&definition);
}
