#pragma once

#include "decoder/schema/xtce/Literals.h"
#include "decoder/schema/xtce/Lowering.h"

namespace unspool::xtce {

/// The value that is being calibrated, for references to it from inside its own calibrators.
struct Subject {
    const Parameter* parameter = nullptr;
    Expression raw;
};

/// What a reference to a parameter gives at the place being lowered.
struct Operand {
    enum class Form : u8 { Integer, Real, Text };

    Parameter parameter;
    Form form = Form::Integer;
    bool usesLabels = false; ///< A literal may be an enum's label or a boolean's word.
    bool isCalibrated = false;
    Scope::Read read;
    Expression value;                        ///< Once it was read.
    std::optional<std::string_view> initial; ///< Until then.

    /// `whenRead` if the packet has read it, else `otherwise`.
    Expression ifRead(Expression whenRead, Expression otherwise) const;
    /// A literal that stands for one of its values. Throws Refusal at `where`.
    Exact numberFor(const Lowering& lowering, const Element& where, std::string_view literal) const;
    /// As a double, NaN where there is no value. Throws Refusal at `where`.
    Expression real(const Lowering& lowering, const Element& where) const;
};

/// `reference` has the attributes of a ParameterInstanceRef. Throws Refusal.
Operand operandOf(Lowering& lowering, const Element& reference, const Subject& subject);

} // namespace unspool::xtce
