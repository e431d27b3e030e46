// Registers our operators with onnxruntime, under the names of its own, which they then replace.
#include "operators.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    Operator operator;
    const Description *description;
} Described;

typedef struct {
    Function *api;
    const Description *description;
    void *own;
} Kernel;

_Thread_local Function *api;

Status *refuse(const char *message) { return CreateStatus(INVALID_ARGUMENT, message); }

Status *read_inputs(Context *context, size_t count, Tensor *tensors) {
    size_t given;
    TRY(KernelContext_GetInputCount(context, &given));
    for (size_t index = 0; index < count; index++) {
        Tensor *tensor = &tensors[index];
        const Value *value = NULL;
        Shape *shape;
        *tensor = (Tensor){0};
        if (index < given) TRY(KernelContext_GetInput(context, index, &value));
        if (!value) continue;
        TRY(GetTensorTypeAndShape(value, &shape));
        Status *status = GetDimensionsCount(shape, &tensor->rank);
        if (!status) status = GetDimensions(shape, tensor->dimensions, MOST_DIMENSIONS);
        if (!status) status = GetTensorShapeElementCount(shape, &tensor->size);
        ReleaseTensorTypeAndShapeInfo(shape);
        TRY(status);
        if (tensor->size) TRY(GetTensorMutableData(value, &tensor->data));
    }
    return NULL;
}

Status *make_output(Context *context, size_t index, const int64_t *dimensions, size_t rank, void **data) {
    Value *value;
    TRY(KernelContext_GetOutput(context, index, dimensions, rank, &value));
    return value ? GetTensorMutableData(value, data) : refuse("An operator lacks an output.");
}

static const Description *about(const Operator *operator) { return ((const Described *)operator)->description; }
static const char *name(const Operator *operator) { return about(operator)->name; }
static const char *on_the_cpu(const Operator *operator) { return NULL; }
static size_t input_count(const Operator *operator) { return about(operator)->inputs; }
static size_t output_count(const Operator *operator) { return about(operator)->outputs; }
static int input_type(const Operator *operator, size_t index) { return about(operator)->input_types[index]; }
static int output_type(const Operator *operator, size_t index) { return about(operator)->output_types[index]; }
static int input_presence(const Operator *operator, size_t index) { return index ? OPTIONAL : REQUIRED; }
static int output_presence(const Operator *operator, size_t index) { return REQUIRED; }
static int default_memory(const Operator *operator, size_t index) { return 0; }

static Status *create(const Operator *operator, Function *table, const Info *info, void **made) {
    api = table;
    void *own = NULL;
    TRY(about(operator)->create(operator, table, info, &own));
    Kernel *kernel = *made = malloc(sizeof(Kernel));
    if (kernel) *kernel = (Kernel){table, about(operator), own};
    else free(own);
    return kernel ? NULL : refuse("An operator is out of memory.");
}

static Status *compute(void *made, Context *context) {
    const Kernel *kernel = made;
    api = kernel->api;
    return kernel->description->compute(kernel->own, context);
}

static void destroy(void *made) {
    if (made) free(((Kernel *)made)->own);
    free(made);
}

static Status *make_domain(Domain **domain) {
    static const Description *const descriptions[] = {&matmul_nbits, &attention_over_floats, &attention_over_int8};
    static Described operators[sizeof descriptions / sizeof *descriptions];
    TRY(CreateCustomOpDomain("com.microsoft", domain));
    for (size_t index = 0; index < sizeof operators / sizeof *operators; index++) {
        operators[index].description = descriptions[index];
        operators[index].operator = (Operator){
            .version = API_VERSION, .name = name, .provider = on_the_cpu,
            .create = create, .compute = compute, .destroy = destroy,
            .input_count = input_count, .input_type = input_type, .input_presence = input_presence,
            .output_count = output_count, .output_type = output_type, .output_presence = output_presence,
            .input_memory = default_memory,
        };
        TRY(CustomOpDomain_Add(*domain, &operators[index].operator));
    }
    return NULL;
}

// A domain serves every session of one copy of onnxruntime, and is never freed: the library is linked never to unload.
__attribute__((visibility("default"))) Status *RegisterCustomOps(Options *options, const ApiBase *base) {
    enum { MOST_COPIES = 8 };
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Function *tables[MOST_COPIES];
    static Domain *domains[MOST_COPIES];
    api = base->get_api(API_VERSION);
    pthread_mutex_lock(&lock);
    size_t copy = 0;
    while (copy < MOST_COPIES && tables[copy] && tables[copy] != api) copy++;
    Status *status = copy == MOST_COPIES ? refuse("Too many copies of onnxruntime are loaded.") : NULL;
    if (!status && !tables[copy] && !(status = make_domain(&domains[copy]))) tables[copy] = api;
    pthread_mutex_unlock(&lock);
    return status ? status : AddCustomOpDomain(options, domains[copy]);
}
