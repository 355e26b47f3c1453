#include "decoder/tier/llvm/Specializer.h"
#include "decoder/tier/llvm/Start.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/TargetParser/SubtargetFeature.h>

namespace unspool {
namespace {

/// What straight code of small steps needs, in a fraction of the time that -O2 takes.
constexpr const char* kPasses =
    "globaldce,function(sroa,early-cse,simplifycfg,sroa,instcombine<no-verify-fixpoint>,"
    "sccp,jump-threading,simplifycfg,sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,"
    "adce,simplifycfg),globaldce";

std::unique_ptr<llvm::TargetMachine> machineFor(llvm::Module& rules, const std::string& gpu)
{
    std::string failure;
    const llvm::Target* const target = llvm::TargetRegistry::lookupTarget(rules.getTargetTriple(), failure);
    if (target == nullptr)
        throw std::runtime_error(failure);
    llvm::SubtargetFeatures features;
    if (gpu.empty()) {
        for (const auto& feature : llvm::sys::getHostCPUFeatures())
            features.AddFeature(feature.first(), feature.second);
    } else {
        features.AddFeature("ptx80");
    }
    for (llvm::Function& function : rules) {
        for (const char* attribute : {"target-cpu", "target-features", "tune-cpu"})
            function.removeFnAttr(attribute);
    }
    llvm::TargetOptions options;
    options.AllowFPOpFusion = llvm::FPOpFusion::Strict;
    return std::unique_ptr<llvm::TargetMachine>(
        target->createTargetMachine(rules.getTargetTriple(), gpu.empty() ? llvm::sys::getHostCPUName() : gpu,
                                    features.getString(), options, llvm::Reloc::PIC_));
}

void optimize(llvm::Module& rules, llvm::TargetMachine& machine)
{
    llvm::LoopAnalysisManager loops;
    llvm::FunctionAnalysisManager functions;
    llvm::CGSCCAnalysisManager callGraphs;
    llvm::ModuleAnalysisManager modules;
    llvm::PassBuilder builder(&machine);
    builder.registerModuleAnalyses(modules);
    builder.registerCGSCCAnalyses(callGraphs);
    builder.registerFunctionAnalyses(functions);
    builder.registerLoopAnalyses(loops);
    builder.crossRegisterProxies(loops, functions, callGraphs, modules);
    llvm::ModulePassManager passes;
    orThrow(builder.parsePassPipeline(passes, kPasses));
    passes.run(rules, modules);
}

std::string emit(llvm::Module& rules, llvm::TargetMachine& machine, llvm::CodeGenFileType type)
{
    llvm::SmallString<0> code;
    llvm::raw_svector_ostream stream(code);
    llvm::legacy::PassManager passes;
    if (machine.addPassesToEmitFile(passes, stream, nullptr, type))
        throw std::runtime_error("no code generator for " + rules.getTargetTriple());
    passes.run(rules);
    return code.str().str();
}

/// Left to itself, LLVM prints warnings and ends the program after an error.
void keepError(const llvm::DiagnosticInfo* diagnostic, void* errors)
{
    llvm::raw_string_ostream stream(*static_cast<std::string*>(errors));
    llvm::DiagnosticPrinterRawOStream printer(stream);
    if (diagnostic->getSeverity() == llvm::DS_Error)
        diagnostic->print(printer);
}

} // namespace
} // namespace unspool

void unspoolCompile(const unspool::Specialization& request, std::string& code)
{
    using namespace unspool;
    startLlvm();
    std::string errors;
    llvm::LLVMContext context;
    context.setDiscardValueNames(true);
    context.setDiagnosticHandlerCallBack(keepError, &errors);
    const std::unique_ptr<llvm::Module> rules =
        orThrow(llvm::parseBitcodeFile(llvm::MemoryBufferRef(request.rules, "rules"), context));
    const std::unique_ptr<llvm::TargetMachine> machine = machineFor(*rules, request.gpu);
    specialize(*rules, request);
    optimize(*rules, *machine);
    if (llvm::raw_string_ostream stream(errors); !llvm::verifyModule(*rules, &stream)) {
        code = emit(*rules, *machine,
                    request.gpu.empty() ? llvm::CodeGenFileType::ObjectFile : llvm::CodeGenFileType::AssemblyFile);
    }
    if (!errors.empty())
        throw std::runtime_error(errors);
}
