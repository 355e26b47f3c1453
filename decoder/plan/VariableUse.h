#pragma once

#include "decoder/schema/Layout.h"

#include <vector>

namespace unspool {

/// The three programs of a plan.
enum class Purpose : u8 { Preamble, Frame, Decode };

/// Which variables a program needs, and which sized elements it can therefore step over.
class VariableUse {
public:
    struct Use {
        u32 count = 0;            ///< Places that name it. Without one it needs no register.
        bool mayBeUnread = false; ///< At one of them, so that it must be cleared first.
        bool askedIfRead = false;
    };

    VariableUse(const Layout& layout, Purpose purpose);

    const Use& of(u32 variable) const { return m_uses[variable]; }
    bool isNeeded(u32 variable) const { return variable != kNone && m_uses[variable].count != 0; }

    /// Whether the program walks through a sized element's content.
    bool enters(NodeId sized) const;
    /// Whether the program verifies an element's checksum.
    bool verifies(const Node& node, bool inSized) const;

private:
    void visit(NodeId id, bool inSized);
    void visitContent(NodeId id, bool inSized);
    void use(ExpressionId id);
    void use(const Expression& expression);
    void forgetSince(std::size_t mark);

    const Layout& m_layout;
    Purpose m_purpose;
    std::vector<Use> m_uses;
    std::vector<bool> m_wanted; ///< By the pass before.
    std::vector<bool> m_read;   ///< For certain, at the point that the pass has reached.
    std::vector<u32> m_readOrder;
};

} // namespace unspool
