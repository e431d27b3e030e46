// The little of onnxruntime's C API that an operator needs. Its wheels carry no header.
// The API is a table of functions that only ever grows, so a function's place in it is fixed.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { API_VERSION = 17, INVALID_ARGUMENT = 2, REQUIRED = 0, OPTIONAL = 1 };
enum { FLOAT = 1, UINT8 = 2, INT8 = 3, INT32 = 6, INT64 = 7 };

typedef void Status, Value, Context, Info, Shape, Domain, Options, Allocator;
typedef void (*Function)(void);
typedef struct {
    Function *(*get_api)(uint32_t version);
} ApiBase;

// OrtCustomOp, as of API_VERSION.
typedef struct Operator Operator;
struct Operator {
    uint32_t version;
    Function create_without_status;
    const char *(*name)(const Operator *);
    const char *(*provider)(const Operator *);
    int (*input_type)(const Operator *, size_t);
    size_t (*input_count)(const Operator *);
    int (*output_type)(const Operator *, size_t);
    size_t (*output_count)(const Operator *);
    Function compute_without_status;
    void (*destroy)(void *kernel);
    int (*input_presence)(const Operator *, size_t);
    int (*output_presence)(const Operator *, size_t);
    int (*input_memory)(const Operator *, size_t);
    Function variadic[4];
    Status *(*create)(const Operator *, Function *api, const Info *, void **kernel);
    Status *(*compute)(void *kernel, Context *);
    Function infer_shape, start_version, end_version;
};

// Each of these calls into the table `api`, which must be in scope.
#define API(place, returns, ...) ((returns(*)(__VA_ARGS__))api[place])
#define CreateStatus API(0, Status *, int, const char *)
#define CreateCustomOpDomain API(26, Status *, const char *, Domain **)
#define CustomOpDomain_Add API(27, Status *, Domain *, const Operator *)
#define AddCustomOpDomain API(28, Status *, Options *, Domain *)
#define GetTensorMutableData API(51, Status *, const Value *, void **)
#define GetDimensionsCount API(61, Status *, const Shape *, size_t *)
#define GetDimensions API(62, Status *, const Shape *, int64_t *, size_t)
#define GetTensorShapeElementCount API(64, Status *, const Shape *, size_t *)
#define GetTensorTypeAndShape API(65, Status *, const Value *, Shape **)
#define AllocatorAlloc API(75, Status *, Allocator *, size_t, void **)
#define AllocatorFree API(76, Status *, Allocator *, void *)
#define GetAllocatorWithDefaultOptions API(78, Status *, Allocator **)
#define KernelInfoGetAttribute_float API(85, Status *, const Info *, const char *, float *)
#define KernelInfoGetAttribute_int64 API(86, Status *, const Info *, const char *, int64_t *)
#define KernelContext_GetInputCount API(88, Status *, const Context *, size_t *)
#define KernelContext_GetInput API(90, Status *, const Context *, size_t, const Value **)
#define KernelContext_GetOutput API(91, Status *, Context *, size_t, const int64_t *, size_t, Value **)
#define ReleaseStatus API(93, void, Status *)
#define ReleaseTensorTypeAndShapeInfo API(99, void, Shape *)
#define GetSessionConfigEntry API(238, Status *, const Options *, const char *, char *, size_t *)
#define KernelContext_ParallelFor API(274, Status *, const Context *, void (*)(void *, size_t), size_t, size_t, void *)

#define TRY(call)                      \
    do {                               \
        Status *status_ = (call);      \
        if (status_) return status_;   \
    } while (0)
