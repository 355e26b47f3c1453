#pragma once

// How the rules become generated code.
//
// When Unspool is built, clang also compiles them to LLVM's bitcode, with UNSPOOL_BITCODE defined. At run time the
// tables of one plan become constants in that bitcode, and each loop that interprets a table is replaced by one copy of
// its body for each entry. All that the tables decided then folds away, and a walk's registers become the processor's.

#include "decoder/core/Tables.h"

namespace unspool {

/// What follow() goes through.
enum class Graph : u32 {
    Steps,        ///< See stepNode() and recoveryNode().
    Instructions, ///< Of Tables::code.
    // Those of each program. None leads to another.
    FrameChecksums,
    DecodeChecksums,
};

UNSPOOL_RULE u32 stepNode(u32 step)
{
    return step != kNone ? 2 * step + 1 : kNone;
}

/// Shared by all steps that go on at `step` after a failure.
UNSPOOL_RULE u32 recoveryNode(u32 step)
{
    return step != kNone ? 2 * step : kNone;
}

/// The cases of a switch are often steps that differ only in these numbers. Such a *family* shares one code, which
/// loads them: that is shorter, and has no branch for a CPU to mispredict or a GPU's threads to part at.
UNSPOOL_RULE void takeFamilyNumbers(Step& to, const Step& from)
{
    to.need = from.need;
    to.readAt = from.readAt;
    to.run = to.run != kNone && from.run != kNone ? from.run : to.run;
    to.members = from.members;
    to.kind = (to.flags & Step::SetsKind) != 0 ? from.kind : to.kind;
}

/// Likewise for the runs that those steps report.
UNSPOOL_RULE void takeFamilyNumbers(Run& to, const Run& from)
{
    to.slot = to.inArray ? from.slot : to.slot;
    to.tailFormat = from.tailFormat;
    to.bits = from.bits;
    to.rowBytes = from.rowBytes;
    to.firstMember = from.firstMember;
    to.memberCount = from.memberCount;
    to.firstField = from.firstField;
    to.fieldCount = from.fieldCount;
    to.firstGroup = from.firstGroup;
    to.groupCount = from.groupCount;
}

/// All that generated code takes for constant.
struct PlanConstants {
    const void* targetTable = nullptr; ///< One more, which a backend may derive from the plan.
    const u32* families = nullptr;     ///< By step: the one whose node stands for its family, or kNone.
    Tables tables;                     ///< Without the preamble's values, which belong to a stream.
    u32 slotRegisters = 0;             ///< The first registers of a walk, which are its ChecksumSlots.
    u32 crcWords = 0;                  ///< In Tables::crcTables.
    bool hasArrays = false;            ///< Of items that are walked one by one.
    bool fillsZero = false;            ///< Some sized element does.
    bool roundsUp = false;             ///< Some step has an `alignMask`.
};

#ifdef UNSPOOL_BITCODE

#ifdef __CUDACC__
#define UNSPOOL_SUPPLIED __device__
#else
#define UNSPOOL_SUPPLIED
#endif

// The compiler's module supplies these.
extern "C" {
UNSPOOL_SUPPLIED extern const PlanConstants unspoolConstants;
/// Local variables, which start as 0. `count` must follow from the constants.
UNSPOOL_SUPPLIED i64* unspoolVariables(u32 count);
/// Does `for (node = first; node != kNone;) node = visit(state, node);`, and gives up at a node that the graph lacks.
UNSPOOL_SUPPLIED void unspoolFollow(Graph graph, u32 first, void* state, u32 (*visit)(void*, u32));
/// Makes the generated function return 0 at once. A kernel fails.
[[noreturn]] UNSPOOL_SUPPLIED void unspoolGiveUp();
}

/// Calls `visit` with `first`, then with what that returned, and so on until kNone. Each call gets a constant.
template <class Visit>
UNSPOOL_RULE void follow(Graph graph, u32 first, Visit visit)
{
    unspoolFollow(graph, first, &visit, [](void* state, u32 node) { return (*static_cast<Visit*>(state))(node); });
}

#endif

/// The same tables, for reading what decides which code is generated.
UNSPOOL_RULE const Tables& known([[maybe_unused]] const Tables& tables)
{
#ifdef UNSPOOL_BITCODE
    return unspoolConstants.tables;
#else
    return tables;
#endif
}

/// Otherwise nothing is ever read past the end of a sized element.
UNSPOOL_RULE bool mayFillZero()
{
#ifdef UNSPOOL_BITCODE
    return unspoolConstants.fillsZero;
#else
    return true;
#endif
}

/// Otherwise a walk is never beyond its limit, so a step that needs no bits cannot lack them.
UNSPOOL_RULE bool mayRoundUp()
{
#ifdef UNSPOOL_BITCODE
    return unspoolConstants.roundsUp;
#else
    return true;
#endif
}

/// Calls `use` with one of the tables' checksums. Generated code has a copy of it for each.
template <class Use>
UNSPOOL_RULE void withChecksum(const Tables& tables, [[maybe_unused]] Graph graph, u32 index, Use use)
{
#ifdef UNSPOOL_BITCODE
    follow(graph, index, [&](u32 rule) {
        use(known(tables).checksums[rule]);
        return kNone;
    });
#else
    use(tables.checksums[index]);
#endif
}

} // namespace unspool
