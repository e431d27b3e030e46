// Registers our operators with onnxruntime, under the names of its own, which they then replace.
#include "operators.h"

#define EXPORTED __attribute__((visibility("default")))
#define COUNT(array) (sizeof array / sizeof *array)

// The build defines these. __init__.py says what they are for.
EXPORTED const int hammer_edge_interface = INTERFACE;
EXPORTED const uint64_t hammer_edge_sources = SOURCES;

static const KernelSet *const sets[] = {KERNEL_SETS};
static const Description *const descriptions[] = {
    &matmul_nbits, &attention_over_floats, &attention_over_int8, &gather_rows, &add_and_norm,
};

typedef struct {
    Operator operator;
    const Description *description;
    const KernelSet *set;
} Described;

typedef struct {
    Function *api;
    const Described *described;
    _Alignas(8) char settings[SETTINGS_BYTES];
} Kernel;

Status *read_inputs(Function *api, Context *context, size_t count, Tensor *tensors) {
    size_t given;
    TRY(KernelContext_GetInputCount(context, &given));
    for (size_t index = 0; index < count; index++) {
        Tensor *tensor = &tensors[index];
        const Value *value = NULL;
        Shape *shape;
        tensor->data = NULL, tensor->size = tensor->rank = 0;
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

Status *make_output(Function *api, Context *context, size_t index, const int64_t *dimensions, size_t rank, void **data) {
    Value *value;
    TRY(KernelContext_GetOutput(context, index, dimensions, rank, &value));
    return value ? GetTensorMutableData(value, data) : refuse("An operator lacks an output.");
}

Status *allocate(Function *api, size_t bytes, void **memory) {
    Allocator *allocator;
    TRY(GetAllocatorWithDefaultOptions(&allocator));
    return AllocatorAlloc(allocator, bytes, memory);
}

void release(Function *api, void *memory) {
    Allocator *allocator;
    Status *status = GetAllocatorWithDefaultOptions(&allocator);
    ReleaseStatus(status ? status : AllocatorFree(allocator, memory));
}

int64_t integer_or(Function *api, const Info *info, const char *attribute, int64_t otherwise) {
    ReleaseStatus(KernelInfoGetAttribute_int64(info, attribute, &otherwise));
    return otherwise;
}

float float_or(Function *api, const Info *info, const char *attribute, float otherwise) {
    ReleaseStatus(KernelInfoGetAttribute_float(info, attribute, &otherwise));
    return otherwise;
}

static const Description *about(const Operator *operator) { return ((const Described *)operator)->description; }
static const char *name(const Operator *operator) { return about(operator)->name; }
static const char *on_the_cpu(const Operator *operator) { return NULL; }
static size_t input_count(const Operator *operator) { return about(operator)->inputs; }
static size_t output_count(const Operator *operator) { return about(operator)->outputs; }
static int input_type(const Operator *operator, size_t index) { return about(operator)->input_types[index]; }
static int output_type(const Operator *operator, size_t index) { return about(operator)->output_types[index]; }
static int presence(const Operator *operator, size_t index) { return index ? OPTIONAL : REQUIRED; }
static int default_memory(const Operator *operator, size_t index) { return 0; }

static Status *create(const Operator *operator, Function *api, const Info *info, void **made) {
    Kernel kernel = {api, (const Described *)operator};
    TRY(about(operator)->create(api, operator, info, kernel.settings));
    TRY(allocate(api, sizeof kernel, made));
    *(Kernel *)*made = kernel;
    return NULL;
}

static Status *compute(void *made, Context *context) {
    const Kernel *kernel = made;
    return kernel->described->description->compute(kernel->api, kernel->described->set, kernel->settings, context);
}

static void destroy(void *made) {
    if (made) release(((Kernel *)made)->api, made);
}

// The operators of one kernel set, for every session of one copy of onnxruntime. It is never freed, and the library is
// linked never to unload.
typedef struct Registration {
    struct Registration *next;
    Function *api;
    Domain *domain;
    Described operators[COUNT(descriptions)];
} Registration;

static Status *find_registration(Function *api, const KernelSet *set, Registration **found) {
    static Registration *newest;  // Two threads may each add the same one, which does no harm.
    for (*found = __atomic_load_n(&newest, __ATOMIC_ACQUIRE); *found; *found = (*found)->next)
        if ((*found)->api == api && (*found)->operators[0].set == set) return NULL;
    TRY(allocate(api, sizeof(Registration), (void **)found));
    Registration *made = *found;
    made->api = api;
    TRY(CreateCustomOpDomain("com.microsoft", &made->domain));
    for (size_t index = 0; index < COUNT(descriptions); index++) {
        const Operator operator = {
            .version = API_VERSION, .name = name, .provider = on_the_cpu,
            .create = create, .compute = compute, .destroy = destroy,
            .input_count = input_count, .input_type = input_type, .input_presence = presence,
            .output_count = output_count, .output_type = output_type, .output_presence = presence,
            .input_memory = default_memory,
        };
        made->operators[index] = (Described){operator, descriptions[index], set};
        TRY(CustomOpDomain_Add(made->domain, &made->operators[index].operator));
    }
    made->next = NULL;
    while (!__atomic_compare_exchange_n(&newest, &made->next, made, 0, __ATOMIC_RELEASE, __ATOMIC_RELAXED)) continue;
    return NULL;
}

static int are_equal(const char *left, const char *right) {
    while (*left && *left == *right) left++, right++;
    return *left == *right;
}

// The session's options name the kernel set.
EXPORTED Status *RegisterCustomOps(Options *options, const ApiBase *base) {
    Function *api = base->get_api(API_VERSION);
    char wanted[32];
    TRY(GetSessionConfigEntry(options, "hammer_edge.kernel_set", wanted, &(size_t){sizeof wanted}));
    for (size_t index = 0; index < COUNT(sets); index++)
        if (are_equal(sets[index]->name, wanted)) {
            Registration *registration;
            TRY(find_registration(api, sets[index], &registration));
            return AddCustomOpDomain(options, registration->domain);
        }
    return refuse("hammer-edge's library has no such kernel set.");
}
