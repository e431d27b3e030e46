// Takes the place of onnxruntime's MatMulNBits, for the symmetric INT4 blocks of 32 that export writes.
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "int4_avx2.h"
#include "ort_api.h"

enum { ACTIVATIONS, WEIGHTS, SCALES, ZERO_POINTS, GROUPS, BIAS, INPUTS };
enum { MOST_DIMENSIONS = 4, MOST_WORKERS = 64, BLOCKS_PER_TURN = 4096 };

typedef struct {
    void *data;
    size_t size, rank;
    int64_t dimensions[MOST_DIMENSIONS];
} Tensor;

typedef struct {
    Product product;
    size_t rows_per_turn;
    atomic_size_t next_row;
} Work;

static Function *api;

// An input that was left out has no data and a size of 0.
static Status *read_input(Context *context, size_t index, Tensor *tensor) {
    const Value *value = NULL;
    Shape *shape;
    size_t count;
    *tensor = (Tensor){0};
    TRY(KernelContext_GetInputCount(context, &count));
    if (index < count) TRY(KernelContext_GetInput(context, index, &value));
    if (!value) return NULL;
    TRY(GetTensorTypeAndShape(value, &shape));
    Status *status = GetDimensionsCount(shape, &tensor->rank);
    if (!status) status = GetDimensions(shape, tensor->dimensions, MOST_DIMENSIONS);
    if (!status) status = GetTensorShapeElementCount(shape, &tensor->size);
    ReleaseTensorTypeAndShapeInfo(shape);
    return status ? status : GetTensorMutableData(value, &tensor->data);
}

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
        for (size_t row = start; row < start + step && row < rows; row += TILE_ROWS) multiply_tile(&work->product, row);
}

static Status *compute(void *kernel, Context *context) {
    Tensor in[INPUTS];
    for (size_t index = 0; index < INPUTS; index++) TRY(read_input(context, index, &in[index]));
    if (!shapes_agree(in)) return CreateStatus(INVALID_ARGUMENT, "MatMulNBits has inputs whose shapes do not agree.");
    int64_t *last = &in[ACTIVATIONS].dimensions[in[ACTIVATIONS].rank - 1];
    const size_t rows = in[WEIGHTS].dimensions[0], blocks = in[WEIGHTS].dimensions[1], columns = *last;
    const size_t tokens = in[ACTIVATIONS].size / columns;
    Value *output;
    void *result;
    *last = rows;
    TRY(KernelContext_GetOutput(context, 0, in[ACTIVATIONS].dimensions, in[ACTIVATIONS].rank, &output));
    if (!tokens) return NULL;
    TRY(GetTensorMutableData(output, &result));

    Quantized *quantized = malloc((tokens < TILE_TOKENS ? tokens : TILE_TOKENS) * blocks * sizeof(Quantized));
    if (!quantized) return CreateStatus(INVALID_ARGUMENT, "MatMulNBits is out of memory.");
    Status *status = NULL;
    for (size_t first = 0; first < tokens && !status; first += TILE_TOKENS) {
        const size_t count = tokens - first < TILE_TOKENS ? tokens - first : TILE_TOKENS;
        quantize((const float *)in[ACTIVATIONS].data + first * columns, count, columns, quantized);
        Work work = {
            .product = {in[WEIGHTS].data, in[SCALES].data, in[BIAS].size ? in[BIAS].data : NULL, quantized,
                        (float *)result + first * rows, rows, blocks, count},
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
    *kernel = NULL;
    return bits == 4 && block == BLOCK ? NULL : CreateStatus(INVALID_ARGUMENT, "MatMulNBits is not in INT4 blocks of 32.");
}

static void destroy(void *kernel) {}
static const char *name(const Operator *operator) { return "MatMulNBits"; }
static const char *on_the_cpu(const Operator *operator) { return NULL; }
static size_t input_count(const Operator *operator) { return INPUTS; }
static size_t output_count(const Operator *operator) { return 1; }
static int input_presence(const Operator *operator, size_t index) { return index > SCALES ? OPTIONAL : REQUIRED; }
static int output_presence(const Operator *operator, size_t index) { return REQUIRED; }
static int output_type(const Operator *operator, size_t index) { return FLOAT; }
static int default_memory(const Operator *operator, size_t index) { return 0; }
static int input_type(const Operator *operator, size_t index) {
    return index == WEIGHTS || index == ZERO_POINTS ? UINT8 : index == GROUPS ? INT32 : FLOAT;
}

static const Operator matmul_nbits = {
    .version = API_VERSION, .name = name, .provider = on_the_cpu, .create = create, .compute = compute, .destroy = destroy,
    .input_count = input_count, .input_type = input_type, .input_presence = input_presence, .input_memory = default_memory,
    .output_count = output_count, .output_type = output_type, .output_presence = output_presence,
};

// One domain serves every session, and lives as long as the process: the library is linked never to unload.
__attribute__((visibility("default"))) Status *RegisterCustomOps(Options *options, const ApiBase *base) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Domain *domain;
    Status *status = NULL;
    pthread_mutex_lock(&lock);
    if (!domain) {
        api = base->get_api(API_VERSION);
        status = CreateCustomOpDomain("com.microsoft", &domain);
        if (!status) status = CustomOpDomain_Add(domain, &matmul_nbits);
    }
    pthread_mutex_unlock(&lock);
    return status ? status : AddCustomOpDomain(options, domain);
}
