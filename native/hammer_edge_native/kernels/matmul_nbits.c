// Takes the place of onnxruntime's MatMulNBits, for the symmetric INT4 blocks of 32 that export writes.
#include <stdatomic.h>
#include <stdlib.h>

#include "int4_vnni.h"
#include "operators.h"

enum { ACTIVATIONS, WEIGHTS, SCALES, ZERO_POINTS, GROUPS, BIAS, INPUTS };
enum { MOST_WORKERS = 64, BLOCKS_PER_TURN = 4096 };

typedef struct {
    Product product;
    int is_wide;
    size_t rows_per_turn;
    atomic_size_t next_row;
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

// Workers take rows as they come free, so a slow core holds nobody up.
static void work_on(void *shared, size_t worker) {
    Work *work = shared;
    const size_t rows = work->product.rows, step = work->rows_per_turn;
    for (size_t start; (start = atomic_fetch_add(&work->next_row, step)) < rows;)
        for (size_t row = start; row < start + step && row < rows;) {
            const int is_wide = work->is_wide && row + WIDE_ROWS <= rows;
            (is_wide ? multiply_wide_tile : multiply_tile)(&work->product, row);
            row += is_wide ? WIDE_ROWS : TILE_ROWS;
        }
}

static Status *compute(void *kernel, Context *context) {
    Tensor in[INPUTS];
    TRY(read_inputs(context, INPUTS, in));
    if (!shapes_agree(in)) return refuse("MatMulNBits has inputs whose shapes do not agree.");
    int64_t *last = &in[ACTIVATIONS].dimensions[in[ACTIVATIONS].rank - 1];
    const size_t rows = in[WEIGHTS].dimensions[0], blocks = in[WEIGHTS].dimensions[1], columns = *last;
    const size_t tokens = in[ACTIVATIONS].size / columns;
    void *result;
    *last = rows;
    TRY(make_output(context, 0, in[ACTIVATIONS].dimensions, in[ACTIVATIONS].rank, &result));
    if (!tokens) return NULL;

    Quantized *quantized = malloc((tokens < TILE_TOKENS ? tokens : TILE_TOKENS) * blocks * sizeof(Quantized));
    if (!quantized) return refuse("MatMulNBits is out of memory.");
    Status *status = NULL;
    for (size_t first = 0; first < tokens && !status; first += TILE_TOKENS) {
        const size_t count = tokens - first < TILE_TOKENS ? tokens - first : TILE_TOKENS;
        quantize((const float *)in[ACTIVATIONS].data + first * columns, count, columns, quantized);
        Work work = {
            .product = {in[WEIGHTS].data, in[SCALES].data, in[BIAS].data, quantized,
                        (float *)result + first * rows, rows, blocks, count},
            .is_wide = *(int *)kernel,
            // Whole cache lines of the result, and enough weights for the prefetching to pay.
            .rows_per_turn = 2 * TILE_ROWS * (1 + BLOCKS_PER_TURN / (2 * TILE_ROWS * blocks) / (1 + count / 4)),
        };
        const size_t turns = rows / work.rows_per_turn + 1;
        status = KernelContext_ParallelFor(context, work_on, turns < MOST_WORKERS ? turns : MOST_WORKERS, 0, &work);
    }
    free(quantized);
    return status;
}

static Status *create(const Operator *operator, Function *table, const Info *info, void **kernel) {
    int64_t bits, block;
    TRY(KernelInfoGetAttribute_int64(info, "bits", &bits));
    TRY(KernelInfoGetAttribute_int64(info, "block_size", &block));
    if (bits != 4 || block != BLOCK) return refuse("MatMulNBits is not in INT4 blocks of 32.");
    int *is_wide = *kernel = malloc(sizeof(int));
    if (!is_wide) return refuse("MatMulNBits is out of memory.");
    const char *wanted = getenv("HAMMER_EDGE_KERNELS");
    *is_wide = has_vnni() && !(wanted && !strcmp(wanted, "avx2"));
    return NULL;
}

const Description matmul_nbits = {
    .name = "MatMulNBits", .create = create, .compute = compute, .inputs = INPUTS, .outputs = 1,
    .input_types = {FLOAT, UINT8, FLOAT, UINT8, INT32, FLOAT}, .output_types = {FLOAT},
};
