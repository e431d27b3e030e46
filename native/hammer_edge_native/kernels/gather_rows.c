// Takes the place of onnxruntime's GatherBlockQuantized, which is slow for the thousand rows that a number may need.
#include "operators.h"

enum { WEIGHTS, INDICES, SCALES, ZERO_POINTS, INPUTS };

static void restore_block(const uint8_t *restrict bytes, float scale, float *restrict out) {
    for (int i = 0; i < BLOCK_BYTES; i++) {
        out[2 * i] = ((bytes[i] & 15) - 8) * scale;
        out[2 * i + 1] = ((bytes[i] >> 4) - 8) * scale;
    }
}

// A graph is not trusted: every size that the kernel relies on is checked against the tensors themselves.
static int shapes_agree(const Tensor *in) {
    const Tensor *weights = &in[WEIGHTS];
    if (weights->rank < 2 || !weights->size || in[INDICES].rank + weights->rank - 1 > MOST_DIMENSIONS) return 0;
    if (weights->rank > MOST_DIMENSIONS || weights->dimensions[weights->rank - 1] % BLOCK_BYTES) return 0;
    return in[SCALES].size == weights->size / BLOCK_BYTES && !in[ZERO_POINTS].size && (in[INDICES].rank || in[INDICES].size);
}

static Status *compute(Function *api, const KernelSet *set, const void *settings, Context *context) {
    Tensor in[INPUTS];
    TRY(read_inputs(api, context, INPUTS, in));
    if (!shapes_agree(in)) return refuse("GatherBlockQuantized has inputs whose shapes do not agree.");
    const int64_t rows = in[WEIGHTS].dimensions[0], blocks = in[SCALES].size / rows;
    int64_t *shape = in[INDICES].dimensions;
    size_t rank = in[INDICES].rank;
    for (size_t axis = 1; axis < in[WEIGHTS].rank; axis++) shape[rank++] = in[WEIGHTS].dimensions[axis];
    shape[rank - 1] *= 2;
    float *out;
    TRY(make_output(api, context, 0, shape, rank, (void **)&out));
    for (size_t index = 0; index < in[INDICES].size; index++) {
        const int64_t row = ((const int64_t *)in[INDICES].data)[index];
        if (row < 0 || row >= rows) return refuse("GatherBlockQuantized was given a token that is not in the vocabulary.");
        for (int64_t block = row * blocks; block < (row + 1) * blocks; block++, out += BLOCK)
            restore_block((const uint8_t *)in[WEIGHTS].data + block * BLOCK_BYTES, ((const float *)in[SCALES].data)[block], out);
    }
    return NULL;
}

static Status *create(Function *api, const Operator *operator, const Info *info, void *settings) {
    const int fits = integer_or(api, info, "bits", 4) == 4 && integer_or(api, info, "block_size", 0) == BLOCK &&
                     integer_or(api, info, "gather_axis", 0) == 0;
    return fits ? NULL : refuse("GatherBlockQuantized does not pick rows of INT4 blocks of 32.");
}

const Description gather_rows = {
    .name = "GatherBlockQuantized", .create = create, .compute = compute, .inputs = INPUTS, .outputs = 1,
    .input_types = {UINT8, INT64, FLOAT, UINT8}, .output_types = {FLOAT},
};
