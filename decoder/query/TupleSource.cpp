#include "decoder/query/TupleSource.h"

namespace unspool::query {
namespace {

constexpr u64 kMostCells = u64{1} << 26;

/// The series of a term that goes with another's rows, or null.
SpecPointer partnerOf(const Term& term, const ColumnSpec& rows)
{
    if (!term.isList)
        return term.columns->series.front();
    std::vector<SpecPointer> found;
    for (const SpecPointer& series : term.columns->series) {
        if (series->key == rows.key)
            return series;
        if (series->level == rows.level)
            found.push_back(series);
    }
    if (found.size() > 1) {
        throw Error(Message(UNSPOOL_TEXT("Query", "%1 names several elements of one packet. Give the path of one."),
                            term.text));
    }
    return found.empty() ? nullptr : found.front();
}

} // namespace

Ruler rulerOf(const Axis& axis)
{
    const u32 cells = greater(axis.cells, 1U);
    return {axis.begin, axis.end, cells / (axis.end - axis.begin), cells};
}

u64 cellsOf(u64 across, u64 up)
{
    if (across * up > kMostCells)
        throw Error(Message(UNSPOOL_TEXT("Query", "A plot has at most %1 cells."), kMostCells));
    return across * up;
}

void requireSameRows(const std::optional<Term>& term, const Term& other)
{
    if (term && (term->plan != other.plan || !term->each != !other.each))
        throw Error(Message(UNSPOOL_TEXT("Query", "%1 was compiled for another schema."), term->text));
}

Coordinate coordinateOf(const ColumnCache::Visit& visit, const SpecPointer& spec)
{
    return spec ? Coordinate{visit.partition.viewOf(*spec), spec->type, true, spec->level != 0} : Coordinate();
}

TupleSource::TupleSource(const std::optional<Term>& x, const Term& y, const std::optional<Term>& z)
{
    requireSameRows(x, y);
    requireSameRows(z, y);
    const Term& leader = y.isList ? y : x && x->isList ? *x : z && z->isList ? *z : y;
    const Term* stranger = &y;
    for (const SpecPointer& rows : leader.columns->series) {
        const auto partner = [&](const Term& term) {
            SpecPointer found = partnerOf(term, *rows);
            stranger = found ? stranger : &term;
            return found;
        };
        const Columns strand{rows, x ? partner(*x) : nullptr, partner(y), z ? partner(*z) : nullptr};
        if ((x && !strand.x) || (z && !strand.z))
            continue;
        m_strands.push_back(strand);
        m_specs.insert(m_specs.end(), {strand.x, strand.y, strand.z});
        m_specs.insert(m_specs.end(), rows->path.begin(), rows->path.end());
    }
    std::erase(m_specs, nullptr);
    if (m_strands.empty()) {
        throw Error(Message(UNSPOOL_TEXT("Query", "%1 and %2 are in different arrays, so their values make no pairs."),
                            leader.text, stranger->text));
    }
}

BoundTuples TupleSource::bind(const ColumnCache::Visit& visit, Processor& processor) const
{
    BoundTuples bound;
    std::vector<Strand> all;
    for (const auto& [rows, x, y, z] : m_strands) {
        all.push_back(
            {visit.partition.seriesOf(*rows), coordinateOf(visit, x), coordinateOf(visit, y), coordinateOf(visit, z)});
        bound.rows += visit.partition.rowsOf(rows->level);
    }
    if (all.size() > 1)
        bound.memory = processor.copyOf(all);
    bound.tuples = {all.front(), as<Strand>(bound.memory), static_cast<u32>(all.size()), visit.scope};
    return bound;
}

} // namespace unspool::query
