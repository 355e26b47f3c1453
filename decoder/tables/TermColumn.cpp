#include "decoder/tables/TermColumn.h"

#include "decoder/query/Clock.h"
#include "decoder/query/Queries.h"

namespace unspool {

TermColumn::TermColumn(const QuerySource& source, const NamedTerm& named, bool raw)
    : name(named.name.empty() ? named.text : named.name), isNamed(!named.name.empty()), text(named.text),
      term(compileTerm(source, named.text, raw)), clock(term.clock), labels(raw ? nullptr : term.format.labels)
{
    query::requireOneValue(term);
    term = inTicks(term);
}

ColumnType TermColumn::typeIn(bool isText) const
{
    const TermColumns& columns = *term.columns;
    if (clock)
        return isText ? ColumnType::Text : clock->hasDate() ? ColumnType::NanoTime : ColumnType::F64;
    if (columns.type == query::ValueType::Real)
        return columns.isSingle ? ColumnType::F32 : ColumnType::F64;
    if (columns.type == query::ValueType::Wide && !columns.series.front()->isSigned)
        return ColumnType::U64;
    return columns.type == query::ValueType::Wide && isText && !labels ? ColumnType::Text : ColumnType::I64;
}

std::optional<Quantity> TermColumn::at(const query::Partition& partition, u64 row) const
{
    const TermColumns& columns = *term.columns;
    const query::ColumnView& view = partition.viewOf(*columns.series.front());
    if (!view.has(row))
        return std::nullopt;
    return query::withType(columns.type, [&]<class T>(T) { return query::quantityOf(columns, view.get<T>(row)); });
}

Value TermColumn::fitted(const Quantity& value, ColumnType type, u64 packet) const
{
    const i128* const integer = std::get_if<i128>(&value);
    if (integer == nullptr)
        return type == ColumnType::F32 ? Value(std::get<float>(value)) : Value(std::get<double>(value));
    const auto low = static_cast<i64>(*integer);
    if (type == ColumnType::Text)
        return clock ? clock->text(low) : toText(value);
    if (clock && clock->hasDate())
        return clock->timeAt(low);
    if (clock)
        return static_cast<double>(static_cast<long double>(low) / Time::kSecond);
    if (type == ColumnType::U64)
        return static_cast<u64>(low);
    if (low == *integer)
        return low;
    throw Error(
        Message(UNSPOOL_TEXT("Export", "In packet %1 the term %2 is %3, which a signed column of 64 bits cannot "
                                       "hold. Multiply it by 1.0, or export CSV or JSON Lines."),
                packet, text, toText(value)));
}

} // namespace unspool
