#include "decoder/library/Internals.h"

namespace unspool::api {

Rows Internals::rowsOf(const std::shared_ptr<const Table>& table, const std::shared_ptr<const TableChunk>& chunk)
{
    Rows::Data data{table->name, {}};
    for (std::size_t i = 0; i < table->columns.size(); ++i) {
        const auto column = std::make_shared<Column::Data>();
        column->column = {table, &table->columns[i]};
        column->chunk = {chunk, &chunk->columns[i]};
        data.columns.push_back(Column(column));
    }
    return Rows(std::make_shared<Rows::Data>(std::move(data)));
}

Rows::Rows(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

const std::string& Rows::table() const
{
    return m_data->table;
}

std::size_t Rows::size() const
{
    return columns().front().size();
}

std::span<const std::uint64_t> Rows::packets() const
{
    return columns().front().values<std::uint64_t>();
}

const std::vector<Column>& Rows::columns() const
{
    return m_data->columns;
}

const Column& Rows::column(std::string_view name) const
{
    const std::string ending = '.' + std::string(name);
    std::vector<const Column*> candidates;
    for (const Column& each : columns()) {
        if (each.name() == name)
            return each;
        if (each.name().ends_with(ending))
            candidates.push_back(&each);
    }
    if (candidates.empty())
        throw Error("The table " + table() + " has no column " + std::string(name) + '.');
    if (candidates.size() > 1) {
        throw Error("In the table " + table() + ", " + std::string(name) + " may mean " + candidates[0]->name() +
                    " or " + candidates[1]->name() + '.');
    }
    return *candidates.front();
}

} // namespace unspool::api
