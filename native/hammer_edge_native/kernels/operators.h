// What our operators share.
#pragma once

#include "ort_api.h"

enum { MOST_DIMENSIONS = 4, MOST_INPUTS = 14 };

// An input that was left out, or is empty, has no data and a size of 0.
typedef struct {
    void *data;
    size_t size, rank;
    int64_t dimensions[MOST_DIMENSIONS];
} Tensor;

// Every input but the first may be left out. What `create` makes is given to free().
typedef struct {
    const char *name;
    Status *(*create)(const Operator *, Function *api, const Info *, void **kernel);
    Status *(*compute)(void *kernel, Context *);
    size_t inputs, outputs;
    int input_types[MOST_INPUTS], output_types[3];
} Description;

extern const Description matmul_nbits, attention_over_floats, attention_over_int8;
// That of the copy of onnxruntime that is calling: a process may hold its Python package and its C library.
extern _Thread_local Function *api;

Status *read_inputs(Context *context, size_t count, Tensor *tensors);
Status *make_output(Context *context, size_t index, const int64_t *dimensions, size_t rank, void **data);
Status *refuse(const char *message);
