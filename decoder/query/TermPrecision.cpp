#include "decoder/query/TermPrecision.h"

namespace unspool::query {
namespace {

Precision precisionOf(const ColumnSpec& column);

/// Runs a program on precisions in place of values. That of an integer counts only once it has become a real number.
Precision precisionOf(const Program& program)
{
    std::vector<Precision> columns;
    for (const SpecPointer& column : program.columns)
        columns.push_back(precisionOf(*column));

    std::vector<Precision> stack;
    const auto pop = [&] {
        const Precision top = stack.back();
        stack.pop_back();
        return top;
    };
    const auto constant = [](i64 bits) { return Precision::ofConstant(sameBits<double>(bits)); };
    for (const Command& command : program.commands) {
        Precision result = Precision::ofInteger();
        switch (command.verb) {
        case Verb::Constant:
            result = constant(command.low);
            break;
        case Verb::Load:
            result = columns[command.column];
            break;
        case Verb::ItemCount:
        case Verb::PacketNumber:
        case Verb::Row:
            break;
        case Verb::Cell:
            pop();
            result = columns[command.column];
            break;
        case Verb::Scale:
            result = Precision::after(Op::RealMultiply, pop(), constant(command.low));
            result = Precision::after(Op::RealAdd, result, constant(command.high));
            break;
        case Verb::Unary:
            result = Precision::after(command.op, pop(), command.low);
            break;
        case Verb::Binary:
        case Verb::Compare:
        case Verb::CompareMixed:
        case Verb::Both:
        case Verb::Either:
        case Verb::Hypot:
        case Verb::ItemRow:
            result = pop();
            result = Precision::after(command.op, pop(), result);
            break;
        case Verb::Select:
            result = pop();
            pop();
            result = Precision::either(result, pop());
            break;
        default:
            pop();
        }
        stack.push_back(result);
    }
    return pop();
}

Precision precisionOf(const ColumnSpec& column)
{
    if (column.type != ValueType::Real)
        return Precision::ofInteger();
    if (column.source == ColumnSpec::Source::Previous)
        return precisionOf(column.programs.front());
    if (column.source == ColumnSpec::Source::Difference) {
        const Precision each = precisionOf(column.programs.front());
        return Precision::after(Op::RealSubtract, each, each);
    }
    if (column.source != ColumnSpec::Source::Derived)
        return Precision::ofStoredReal();
    Precision all = Precision::ofInteger();
    for (const Program& program : column.programs)
        all = Precision::either(all, precisionOf(program));
    all.isExact = all.isExact && column.reduction != Reduction::Sum;
    return all;
}

} // namespace

Precision precisionOf(const std::vector<SpecPointer>& columns)
{
    Precision all = Precision::ofInteger();
    for (const SpecPointer& column : columns)
        all = Precision::either(all, precisionOf(*column));
    return all;
}

} // namespace unspool::query
