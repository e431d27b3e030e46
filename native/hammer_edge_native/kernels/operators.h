// What our operators share.
#pragma once

#include "kernel_set.h"
#include "ort_api.h"

enum { MOST_DIMENSIONS = 4, MOST_INPUTS = 14, MOST_OUTPUTS = 4, SETTINGS_BYTES = 64 };

// An input that was left out, or is empty, has no data and a size of 0.
typedef struct {
    void *data;
    size_t size, rank;
    int64_t dimensions[MOST_DIMENSIONS];
} Tensor;

// Every input and output but the first may be left out. `create` reads a node's attributes into its settings.
// `api` is that of the copy of onnxruntime that is calling: a process may hold its Python package and its C library.
typedef struct {
    const char *name;
    Status *(*create)(Function *api, const Operator *, const Info *, void *settings);
    Status *(*compute)(Function *api, const KernelSet *, const void *settings, Context *);
    size_t inputs, outputs;
    int input_types[MOST_INPUTS], output_types[MOST_OUTPUTS];
} Description;

extern const Description matmul_nbits, attention_over_floats, attention_over_int8, gather_rows, add_and_norm;

Status *read_inputs(Function *api, Context *context, size_t count, Tensor *tensors);
Status *make_output(Function *api, Context *context, size_t index, const int64_t *dimensions, size_t rank, void **data);
Status *allocate(Function *api, size_t bytes, void **memory);
void release(Function *api, void *memory);
int64_t integer_or(Function *api, const Info *info, const char *attribute, int64_t otherwise);
float float_or(Function *api, const Info *info, const char *attribute, float otherwise);

#define refuse(message) CreateStatus(INVALID_ARGUMENT, message)
