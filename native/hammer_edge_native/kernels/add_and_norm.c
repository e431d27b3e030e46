// Takes the place of onnxruntime's SkipSimplifiedLayerNormalization: a residual sum, and then its RMS norm.
#include "operators.h"

enum { RESIDUAL, UPDATE, WEIGHT, BIAS, INPUTS };
enum { NORMED, SUM = 3, OUTPUTS };
// The squares are summed in this many columns, which compilers turn into vectors without changing the order.
enum { PARTS = 16 };

static void add_and_norm_row(const float *restrict residual, const float *restrict update, const float *restrict weight,
                             size_t size, float epsilon, float *restrict sum, float *restrict normed) {
    float squares[PARTS] = {0}, total = 0;
    for (size_t i = 0; i < size; i++) sum[i] = residual[i] + update[i];
    for (size_t first = 0; first + PARTS <= size; first += PARTS)
        for (size_t i = 0; i < PARTS; i++) squares[i] += sum[first + i] * sum[first + i];
    for (size_t i = size - size % PARTS; i < size; i++) total += sum[i] * sum[i];
    for (size_t i = 0; i < PARTS; i++) total += squares[i];
    const float factor = 1 / __builtin_sqrtf(total / size + epsilon);
    for (size_t i = 0; i < size; i++) normed[i] = sum[i] * factor * weight[i];
}

static Status *compute(Function *api, const KernelSet *set, const void *epsilon, Context *context) {
    Tensor in[INPUTS];
    TRY(read_inputs(api, context, INPUTS, in));
    const Tensor *residual = &in[RESIDUAL];
    const size_t size = in[WEIGHT].size;
    if (!size || !residual->rank || residual->rank > MOST_DIMENSIONS || in[UPDATE].size != residual->size ||
        (size_t)residual->dimensions[residual->rank - 1] != size || in[BIAS].size)
        return refuse("SkipSimplifiedLayerNormalization has inputs whose shapes do not agree.");
    float *normed, *sum;
    TRY(make_output(api, context, NORMED, residual->dimensions, residual->rank, (void **)&normed));
    TRY(make_output(api, context, SUM, residual->dimensions, residual->rank, (void **)&sum));
    for (size_t first = 0; first < residual->size; first += size)
        add_and_norm_row((const float *)residual->data + first, (const float *)in[UPDATE].data + first, in[WEIGHT].data,
                         size, *(const float *)epsilon, sum + first, normed + first);
    return NULL;
}

static Status *create(Function *api, const Operator *operator, const Info *info, void *epsilon) {
    return KernelInfoGetAttribute_float(info, "epsilon", epsilon);
}

const Description add_and_norm = {
    .name = "SkipSimplifiedLayerNormalization", .create = create, .compute = compute, .inputs = INPUTS, .outputs = OUTPUTS,
    .input_types = {FLOAT, FLOAT, FLOAT, FLOAT}, .output_types = {FLOAT, FLOAT, FLOAT, FLOAT},
};
