// LLVM makes PTX, and the driver makes machine code of that. The cache keeps the machine code.

#include "decoder/cuda/GpuTier.h"

#include "decoder/plan/TableBytes.h"
#include "decoder/platform/Module.h"
#include "decoder/tier/Bitcode.h"
#include "decoder/tier/Request.h"

#include <cuda.h>

#include <algorithm>
#include <deque>

namespace unspool {
namespace {

// On the slow side of the figures in docs/performance.md.
constexpr double kLoadSeconds = 0.005;
constexpr double kLeastCompileSeconds = 0.7;
constexpr double kCompileSecondsPerNode = 0.008;
constexpr double kSavedShare = 0.4;
constexpr u32 kTrialPartitions = 1;
constexpr u64 kTrialBytes = 256 * kMiB;
/// The newest that LLVM knows. A driver compiles its PTX for any later card.
constexpr u32 kNewestCapability = 90;

/// The driver is not linked, so that the programs start without one. `name` is as its library exports it.
#define UNSPOOL_DRIVER(name)                                                                                           \
    ([] {                                                                                                              \
        static auto* const function = reinterpret_cast<decltype(name)*>(loadFunction("libcuda.so.1", #name));          \
        return function;                                                                                               \
    }())

void checkDriver(CUresult status)
{
    check(static_cast<cudaError_t>(status));
}

/// Unlike the runtime, the driver needs to be told on each thread.
void enterContext()
{
    check(cudaSetDevice(chosenDevice()));
}

std::string assemble(const std::string& ptx)
{
    enterContext();
    CUlinkState state = nullptr;
    checkDriver(UNSPOOL_DRIVER(cuLinkCreate_v2)(0, nullptr, nullptr, &state));
    const std::unique_ptr<CUlinkState_st, CUresult (*)(CUlinkState)> link(state, UNSPOOL_DRIVER(cuLinkDestroy));
    std::string text = ptx;
    checkDriver(UNSPOOL_DRIVER(cuLinkAddData_v2)(state, CU_JIT_INPUT_PTX, text.data(), text.size() + 1, "walks", 0,
                                                 nullptr, nullptr));
    void* code = nullptr;
    std::size_t bytes = 0;
    checkDriver(UNSPOOL_DRIVER(cuLinkComplete)(state, &code, &bytes));
    return {static_cast<const char*>(code), bytes};
}

struct Kernel {
    CUfunction function = nullptr;
    u32 sharedBytes = 0;
    u32 blocks = 0; ///< As many as run at once.
};

class LoadedKernels final : public LoadedCode {
public:
    LoadedKernels(const std::string& code, u32 sharedBytes, u32 multiprocessors)
        : m_sharedBytes(sharedBytes), m_multiprocessors(multiprocessors)
    {
        enterContext();
        checkDriver(UNSPOOL_DRIVER(cuModuleLoadData)(&m_module, code.data()));
    }
    LoadedKernels(const LoadedKernels&) = delete;
    LoadedKernels& operator=(const LoadedKernels&) = delete;
    ~LoadedKernels() override
    {
        cudaSetDevice(chosenDevice());
        m_unload(m_module);
    }

    void* function(const char* name) override
    {
        Kernel& kernel = m_kernels.emplace_back(Kernel{nullptr, m_sharedBytes});
        checkDriver(UNSPOOL_DRIVER(cuModuleGetFunction)(&kernel.function, m_module, name));
        int blocks = 0;
        checkDriver(UNSPOOL_DRIVER(cuOccupancyMaxActiveBlocksPerMultiprocessor)(&blocks, kernel.function, kWalkThreads,
                                                                                m_sharedBytes));
        kernel.blocks = static_cast<u32>(blocks) * m_multiprocessors;
        return &kernel;
    }

private:
    const u32 m_sharedBytes;
    const u32 m_multiprocessors;
    decltype(cuModuleUnload)* const m_unload = UNSPOOL_DRIVER(cuModuleUnload);
    CUmodule m_module = nullptr;
    std::deque<Kernel> m_kernels;
};

CodeTarget targetFor(const Plan& plan, const DeviceShape& shape)
{
    const auto crcWords = static_cast<u32>(plan.crcTables.size());
    const u32 sharedBytes = crcWords <= kMostSharedCrcWords ? crcWords * sizeof(u32) : 0;
    return {.rules = gpuBitcode(),
            .gpu = "sm_" + std::to_string(lesser(shape.capability, kNewestCapability)),
            .identity =
                [shape] {
                    int driver = 0;
                    check(cudaDriverGetVersion(&driver));
                    return std::to_string(shape.capability) + ' ' + std::to_string(driver) + ' ' +
                           nvidiaDriverRelease();
                },
            .table =
                [](const Plan& compiled) {
                    const std::vector<Slot> slots = slotsOf(compiled).slots;
                    return bytesOf(slots.data(), slots.size());
                },
            .assemble = assemble,
            .load =
                [=](const std::string& code) {
                    return std::make_unique<LoadedKernels>(code, sharedBytes, shape.multiprocessors);
                },
            .functions = {"unspoolFrame", "unspoolFrameUnits", "unspoolCount", "unspoolArrays"}};
}

/// Whether it is one of the functions that bitcode/Intrinsics.cuh lacks.
bool needsMathLibrary(const Instruction& instruction)
{
    const auto function = static_cast<MathFunction>(instruction.constant);
    const bool isExact =
        function == MathFunction::Abs || function == MathFunction::Sqrt || function == MathFunction::Floor;
    return instruction.op == Op::RealModulo || instruction.op == Op::RealPower || instruction.op == Op::RealAtan2 ||
           (instruction.op == Op::RealFunction && !isExact);
}

Message obstacleIn(const Plan& plan)
{
    // A kernel cannot leave single packets to the tables, as the CPU does.
    if (nodesIn(plan) > kMostCompiledNodes)
        return Message(UNSPOOL_TEXT("Gpu", "The schema is too large to generate a GPU's code from."));
    if (std::any_of(plan.code.begin(), plan.code.end(), needsMathLibrary))
        return Message(
            UNSPOOL_TEXT("Gpu", "A GPU's generated code lacks a mathematical function that the schema uses."));
    return {};
}

} // namespace

void launchGenerated(void* kernel, u32 items, void** arguments, cudaStream_t queue)
{
    const Kernel& launched = *static_cast<const Kernel*>(kernel);
    checkDriver(UNSPOOL_DRIVER(cuLaunchKernel)(launched.function,
                                               lesser(divideUp(items, kWalkThreads), launched.blocks), 1, 1,
                                               kWalkThreads, 1, 1, launched.sharedBytes, queue, arguments, nullptr));
}

GpuTier::GpuTier(DeviceJob& device) : m_device(device), m_obstacle(obstacleIn(device.job.plan()))
{
    const Plan& plan = device.job.plan();
    const double compileSeconds = kLeastCompileSeconds + static_cast<double>(nodesIn(plan)) * kCompileSecondsPerNode;
    if (m_obstacle.empty()) {
        m_choice.emplace(device.job, targetFor(plan, device.shape),
                         TierChoice::Costs{kLoadSeconds, compileSeconds, kTrialPartitions}, 1);
    }
}

u64 GpuTier::prepare(u64 end)
{
    if (!m_choice)
        return end;
    m_begin = m_device.job.cursor().offset();
    m_beginTime = m_device.job.now();
    m_piece = {m_choice->next()};
    m_device.framing.generated = m_device.decoding.generated =
        m_piece.code != nullptr ? m_piece.code->functions.data() : nullptr;
    return m_choice->isComparing() ? lesser(end, m_begin + kTrialBytes) : end;
}

void GpuTier::note()
{
    if (!m_choice)
        return;
    m_piece.end = m_device.job.cursor().offset();
    m_piece.bytes = m_piece.end - m_begin;
    m_piece.seconds = m_device.job.now() - m_beginTime;
    m_piece.saving = m_piece.seconds * kSavedShare;
    m_choice->note(m_piece);
}

void GpuTier::report() const
{
    if (m_choice)
        return m_choice->report();
    DecodeResult& result = m_device.job.result;
    result.tier = Tier::Tables;
    result.compileSeconds = 0;
    result.tierFailure = m_device.job.options().tier == Tier::Generated ? m_obstacle : Message();
}

} // namespace unspool
