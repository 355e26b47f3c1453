// LLVM's inliner folds constants while it copies, and leaves out what they make unreachable. So inlining a rule with a
// constant node costs time only for the few instructions that this node needs.

#include "decoder/tier/llvm/Specializer.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

#include <set>
#include <stdexcept>
#include <utility>

namespace unspool {
namespace {

constexpr std::uint32_t kEnd = ~0U;
/// Where only the data tells the first node, a larger graph stays a loop.
constexpr std::size_t kMostFirstNodes = 16;

void defineConstants(llvm::Module& rules, const Specialization& request)
{
    llvm::GlobalVariable* const declared = rules.getNamedGlobal("unspoolConstants");
    llvm::LLVMContext& context = rules.getContext();
    const auto define = [&](llvm::Constant* value) {
        auto* const global =
            new llvm::GlobalVariable(rules, value->getType(), true, llvm::GlobalValue::PrivateLinkage, value, "table",
                                     nullptr, llvm::GlobalValue::NotThreadLocal, request.gpu.empty() ? 0 : 1);
        global->setAlignment(llvm::Align(64));
        return global;
    };
    std::vector<llvm::Constant*> members;
    members.reserve(request.arrays.size() + 1);
    for (const std::string& array : request.arrays) {
        // The zero after each leaves none empty.
        members.push_back(llvm::ConstantExpr::getPointerCast(define(llvm::ConstantDataArray::getString(context, array)),
                                                             llvm::PointerType::getUnqual(context)));
    }
    members.push_back(llvm::ConstantDataArray::getString(context, request.scalars, false));
    declared->replaceAllUsesWith(
        llvm::ConstantExpr::getPointerCast(define(llvm::ConstantStruct::getAnon(members, true)), declared->getType()));
    declared->eraseFromParent();
}

std::uint64_t constantIn(const llvm::Value* value)
{
    if (const auto* const constant = llvm::dyn_cast<llvm::ConstantInt>(value))
        return constant->getZExtValue();
    throw std::runtime_error("the rules need a constant where they have none");
}

class Specializer {
public:
    Specializer(llvm::Function& function, const Specialization& request)
        : m_function(function), m_request(request), m_builder(function.getContext())
    {
        // What the constants make unreachable costs no time.
        for (llvm::BasicBlock& block : m_function) {
            llvm::SimplifyInstructionsInBlock(&block);
            llvm::ConstantFoldTerminator(&block);
        }
        llvm::removeUnreachableBlocks(m_function);

        m_giveUp = newBlock();
        m_builder.SetInsertPoint(m_giveUp);
        if (function.getReturnType()->isVoidTy()) {
            m_builder.CreateIntrinsic(llvm::Intrinsic::trap, {}, {});
            m_builder.CreateUnreachable();
        } else {
            m_builder.CreateRet(llvm::Constant::getNullValue(function.getReturnType()));
        }
    }

    void run()
    {
        for (llvm::Instruction& instruction : llvm::instructions(m_function)) {
            if (llvm::isa<llvm::CallInst>(instruction))
                m_calls.emplace_back(&instruction);
        }
        while (!m_calls.empty()) {
            auto* const call = llvm::dyn_cast_or_null<llvm::CallInst>(m_calls.back());
            m_calls.pop_back();
            const llvm::Function* const callee = call != nullptr ? call->getCalledFunction() : nullptr;
            if (callee == nullptr)
                continue;
            if (callee->getName() == "unspoolFollow")
                follow(*call);
            else if (callee->getName() == "unspoolGiveUp")
                giveUp(*call);
            else if (callee->getName() == "unspoolVariables")
                allocate(*call);
            else if (!callee->isDeclaration())
                absorb(*call);
        }
    }

private:
    llvm::BasicBlock* newBlock(llvm::BasicBlock* before = nullptr) const
    {
        return llvm::BasicBlock::Create(m_function.getContext(), "", &m_function, before);
    }

    void absorb(llvm::CallInst& call)
    {
        llvm::InlineFunctionInfo inlined;
        if (const llvm::InlineResult result = llvm::InlineFunction(call, inlined, false, nullptr, false);
            !result.isSuccess())
            throw std::runtime_error(result.getFailureReason());
        m_calls.insert(m_calls.end(), inlined.InlinedCallSites.begin(), inlined.InlinedCallSites.end());
    }

    void allocate(llvm::CallInst& call)
    {
        const std::uint64_t count = constantIn(call.getArgOperand(0));
        m_builder.SetInsertPoint(m_function.getEntryBlock().begin());
        llvm::AllocaInst* const variables = m_builder.CreateAlloca(llvm::ArrayType::get(m_builder.getInt64Ty(), count));
        m_builder.CreateMemSet(variables, m_builder.getInt8(0), count * sizeof(std::uint64_t), variables->getAlign());
        call.replaceAllUsesWith(variables);
        call.eraseFromParent();
    }

    /// Takes a call out, and leaves the builder at the open end of what came before it. Returns what came after.
    llvm::BasicBlock* cutOut(llvm::CallInst& call)
    {
        llvm::BasicBlock* const before = call.getParent();
        llvm::BasicBlock* const after = before->splitBasicBlock(&call);
        call.eraseFromParent();
        before->getTerminator()->eraseFromParent();
        m_builder.SetInsertPoint(before);
        return after;
    }

    void giveUp(llvm::CallInst& call)
    {
        cutOut(call);
        m_builder.CreateBr(m_giveUp);
    }

    void follow(llvm::CallInst& call)
    {
        const Specialization::Graph& graph = m_request.graphs.at(constantIn(call.getArgOperand(0)));
        llvm::Value* const first = call.getArgOperand(1);
        llvm::Value* const state = call.getArgOperand(2);
        auto* const visit = llvm::cast<llvm::Function>(call.getArgOperand(3));
        llvm::BasicBlock* const end = cutOut(call);
        const auto visitNode = [&](llvm::Value* node) {
            llvm::CallInst* const next = m_builder.CreateCall(visit, {state, node});
            m_calls.emplace_back(next);
            return next;
        };

        std::vector<std::uint32_t> firstNodes;
        if (const auto* const constant = llvm::dyn_cast<llvm::ConstantInt>(first)) {
            firstNodes.push_back(constant->getZExtValue());
        } else if (graph.size() <= kMostFirstNodes) {
            for (const auto& entry : graph)
                firstNodes.push_back(entry.first);
        } else {
            return keepLoop(first, end, visitNode);
        }

        if (!m_request.gpu.empty() && firstNodes.size() == 1)
            return putInLine(graph, firstNodes.front(), end, visitNode);

        std::map<std::uint32_t, llvm::BasicBlock*> blocks{{kEnd, end}};
        std::vector<std::uint32_t> pending;
        const auto goTo = [&](llvm::Value* node, const std::vector<std::uint32_t>& choices) {
            llvm::SwitchInst* const choice = m_builder.CreateSwitch(node, m_giveUp, choices.size());
            for (const std::uint32_t each : choices) {
                if (!blocks.contains(each) && graph.contains(each)) {
                    blocks[each] = newBlock(end);
                    pending.push_back(each);
                }
                if (blocks.contains(each))
                    choice->addCase(m_builder.getInt32(each), blocks[each]);
            }
        };
        goTo(first, firstNodes);
        while (!pending.empty()) {
            const std::uint32_t node = pending.back();
            pending.pop_back();
            m_builder.SetInsertPoint(blocks[node]);
            goTo(visitNode(m_builder.getInt32(node)), graph.at(node));
        }
    }

    /// A GPU's threads that part meet again only where every way from there must pass, and a failure's passes nothing.
    /// So here all go along the nodes in their order. Where several ways lead to one, a gate lets in those that are due
    /// there and sends the others to the next gate. The last node of a loop sends back those that have another round.
    void putInLine(const Specialization::Graph& graph, std::uint32_t first, llvm::BasicBlock* end,
                   llvm::function_ref<llvm::Value*(llvm::Value*)> visitNode)
    {
        std::map<std::uint32_t, std::set<std::uint32_t>> sources{{first, {}}};
        for (std::vector<std::uint32_t> pending{first}; !pending.empty() && first != kEnd;) {
            const std::uint32_t node = pending.back();
            pending.pop_back();
            for (const std::uint32_t next : graph.at(node)) {
                if (graph.contains(next) && !sources.contains(next))
                    pending.push_back(next);
                if (graph.contains(next))
                    sources[next].insert(node);
            }
        }
        sources.erase(kEnd);
        std::multimap<std::uint32_t, std::uint32_t> loopsEndingAt;
        for (auto each = sources.rbegin(); each != sources.rend(); ++each) {
            if (!each->second.empty() && *each->second.rbegin() >= each->first)
                loopsEndingAt.emplace(*each->second.rbegin(), each->first);
        }

        llvm::Type* const number = m_builder.getInt32Ty();
        llvm::AllocaInst* const due = llvm::IRBuilder<>(&m_function.getEntryBlock().front()).CreateAlloca(number);
        // LLVM would take short cuts if it could see through this.
        auto* const opaque = llvm::InlineAsm::get(llvm::FunctionType::get(number, {number}, false), "", "=r,0", true);
        llvm::BasicBlock* gate = newBlock(end);
        const auto letIn = [&](std::uint32_t node, llvm::BasicBlock* to) {
            m_builder.CreateBr(gate);
            m_builder.SetInsertPoint(gate);
            llvm::Value* const wanted = m_builder.CreateCall(opaque, {m_builder.CreateLoad(number, due)});
            m_builder.CreateStore(wanted, due);
            gate = newBlock(end);
            m_builder.CreateCondBr(m_builder.CreateICmpEQ(wanted, m_builder.getInt32(node)), to, gate);
        };
        std::map<std::uint32_t, llvm::BasicBlock*> gates;
        llvm::Value* next = m_builder.getInt32(first);
        m_builder.CreateStore(next, due);
        std::uint32_t previous = kEnd;
        for (const auto& [node, from] : sources) {
            llvm::BasicBlock* const body = newBlock(end);
            if (node == first ? from.empty() && node == sources.begin()->first : from == std::set{previous}) {
                m_builder.CreateCondBr(m_builder.CreateICmpEQ(next, m_builder.getInt32(node)), body, gate);
            } else {
                gates[node] = gate;
                letIn(node, body);
            }
            m_builder.SetInsertPoint(body);
            next = visitNode(m_builder.getInt32(node));
            m_builder.CreateStore(next, due);
            previous = node;
            for (auto [loop, last] = loopsEndingAt.equal_range(node); loop != last; ++loop) {
                letIn(loop->second, gates.at(loop->second));
                m_builder.SetInsertPoint(std::exchange(gate, newBlock(end)));
                previous = kEnd;
            }
        }
        m_builder.CreateBr(gate);
        m_builder.SetInsertPoint(gate);
        m_builder.CreateBr(end);
    }

    void keepLoop(llvm::Value* first, llvm::BasicBlock* end, llvm::function_ref<llvm::Value*(llvm::Value*)> visitNode)
    {
        llvm::BasicBlock* const before = m_builder.GetInsertBlock();
        llvm::BasicBlock* const test = newBlock(end);
        llvm::BasicBlock* const body = newBlock(end);
        m_builder.CreateBr(test);
        m_builder.SetInsertPoint(test);
        llvm::PHINode* const node = m_builder.CreatePHI(first->getType(), 2);
        m_builder.CreateCondBr(m_builder.CreateICmpEQ(node, m_builder.getInt32(kEnd)), end, body);
        m_builder.SetInsertPoint(body);
        node->addIncoming(first, before);
        node->addIncoming(visitNode(node), body);
        m_builder.CreateBr(test);
    }

    llvm::Function& m_function;
    const Specialization& m_request;
    llvm::IRBuilder<> m_builder;
    llvm::BasicBlock* m_giveUp = nullptr;
    std::vector<llvm::WeakTrackingVH> m_calls; ///< Those that are still to be looked at.
};

} // namespace

void specialize(llvm::Module& rules, const Specialization& request)
{
    defineConstants(rules, request);
    for (llvm::Function& function : rules) {
        if (function.hasExternalLinkage() && !function.isDeclaration()) {
            Specializer(function, request).run();
            llvm::removeUnreachableBlocks(function);
        }
    }
}

} // namespace unspool
