// Takes the place of onnxruntime's MatMulNBits, for the symmetric INT4 blocks of 32 that export writes.
#include "operators.h"

enum { ACTIVATIONS, WEIGHTS, SCALES, ZERO_POINTS, GROUPS, BIAS, INPUTS };
// Rounding the activations is shared out in pieces of about QUANTIZED_PER_TURN blocks: a few microseconds of work.
enum { MOST_WORKERS = 64, BLOCKS_PER_TURN = 4096, QUANTIZED_PER_TURN = 256 };

typedef struct {
    const KernelSet *set;
    Product product;
    size_t blocks_per_turn, rows_per_turn, next_row;
} Work;

// A graph is not trusted: every size that the kernel relies on is checked against the tensors themselves.
static int shapes_agree(const Tensor *in) {
    const Tensor *activations = &in[ACTIVATIONS], *weights = &in[WEIGHTS];
    if (activations->rank < 1 || activations->rank > MOST_DIMENSIONS || weights->rank != 3 || !weights->size) return 0;
    int64_t columns = activations->dimensions[activations->rank - 1];
    return weights->dimensions[1] == (columns + BLOCK - 1) / BLOCK && weights->dimensions[2] == BLOCK_BYTES &&
           in[SCALES].size == weights->size / BLOCK_BYTES && !in[ZERO_POINTS].size && !in[GROUPS].size &&
           (!in[BIAS].size || in[BIAS].size == (size_t)weights->dimensions[0]);
}

static void quantize_some(void *shared, size_t turn) {
    const Work *work = shared;
    const size_t first = turn * work->blocks_per_turn;
    work->set->quantize(&work->product, first, smaller(first + work->blocks_per_turn, work->product.blocks));
}

// Workers take rows as they come free, so a slow core holds nobody up.
static void multiply_some(void *shared, size_t worker) {
    Work *work = shared;
    const size_t rows = work->product.rows, step = work->rows_per_turn;
    for (size_t first; (first = __atomic_fetch_add(&work->next_row, step, __ATOMIC_RELAXED)) < rows;)
        work->set->multiply(&work->product, first, smaller(first + step, rows));
}

static Status *multiply_batch(Function *api, const KernelSet *set, Context *context, Product product) {
    Work work = {
        set, product, pieces(QUANTIZED_PER_TURN, product.tokens),
        // Whole cache lines of the result, and enough weights for the prefetching to pay.
        .rows_per_turn = ROW_STEP * (1 + BLOCKS_PER_TURN / (ROW_STEP * product.blocks) / (1 + product.tokens / 8)),
    };
    TRY(KernelContext_ParallelFor(context, quantize_some, pieces(product.blocks, work.blocks_per_turn), 0, &work));
    const size_t workers = smaller(pieces(product.rows, work.rows_per_turn), MOST_WORKERS);
    return KernelContext_ParallelFor(context, multiply_some, workers, 0, &work);
}

static Status *compute(Function *api, const KernelSet *set, const void *settings, Context *context) {
    Tensor in[INPUTS];
    TRY(read_inputs(api, context, INPUTS, in));
    if (!shapes_agree(in)) return refuse("MatMulNBits has inputs whose shapes do not agree.");
    int64_t *last = &in[ACTIVATIONS].dimensions[in[ACTIVATIONS].rank - 1];
    const size_t rows = in[WEIGHTS].dimensions[0], blocks = in[WEIGHTS].dimensions[1], columns = *last;
    const size_t tokens = in[ACTIVATIONS].size / columns;
    void *result, *quantized;
    *last = rows;
    TRY(make_output(api, context, 0, in[ACTIVATIONS].dimensions, in[ACTIVATIONS].rank, &result));
    if (!tokens) return NULL;

    TRY(allocate(api, pieces(smaller(tokens, MOST_TOKENS), 4) * 4 * blocks * QUANTIZED_BYTES, &quantized));
    Status *status = NULL;
    for (size_t first = 0; first < tokens && !status; first += MOST_TOKENS)
        status = multiply_batch(api, set, context, (Product){
            (const float *)in[ACTIVATIONS].data + first * columns, in[WEIGHTS].data, in[SCALES].data, in[BIAS].data,
            quantized, (float *)result + first * rows, rows, columns, blocks, smaller(tokens - first, MOST_TOKENS),
        });
    release(api, quantized);
    return status;
}

static Status *create(Function *api, const Operator *operator, const Info *info, void *settings) {
    const int fits = integer_or(api, info, "bits", 4) == 4 && integer_or(api, info, "block_size", 0) == BLOCK;
    return fits ? NULL : refuse("MatMulNBits is not in INT4 blocks of 32.");
}

const Description matmul_nbits = {
    .name = "MatMulNBits", .create = create, .compute = compute, .inputs = INPUTS, .outputs = 1,
    .input_types = {FLOAT, UINT8, FLOAT, UINT8, INT32, FLOAT}, .output_types = {FLOAT},
};
