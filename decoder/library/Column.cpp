#include "decoder/library/Internals.h"

#include <array>
#include <limits>

namespace unspool::api {
namespace {

/// In the order of ColumnType, which may change while Type may not.
constexpr std::array kTypes{Type::Bool, Type::U8,   Type::U16,      Type::U32,  Type::U64,
                            Type::I8,   Type::I16,  Type::I32,      Type::I64,  Type::F32,
                            Type::F64,  Type::Time, Type::NanoTime, Type::Text, Type::Bytes};
static_assert(kTypes.size() == valueOf(ColumnType::Bytes) + 1);

/// Calls `use` with a 0 of the C++ type that a numeric column has.
template <class Use>
auto withValueType(const unspool::Column& column, const Use& use)
{
    switch (column.type) {
    case ColumnType::Bool:
    case ColumnType::U8:
        return use(u8{});
    case ColumnType::U16:
        return use(u16{});
    case ColumnType::U32:
        return use(u32{});
    case ColumnType::U64:
        return use(u64{});
    case ColumnType::I8:
        return use(std::int8_t{});
    case ColumnType::I16:
        return use(std::int16_t{});
    case ColumnType::I32:
        return use(std::int32_t{});
    case ColumnType::I64:
    case ColumnType::Time:
    case ColumnType::NanoTime:
        return use(i64{});
    case ColumnType::F32:
        return use(float{});
    case ColumnType::F64:
        return use(double{});
    case ColumnType::Text:
    case ColumnType::Bytes:
        break;
    }
    throw Error("The column " + column.name + " holds no numbers. Read it with text().");
}

std::string typeName(std::size_t bytes, bool isSigned, bool isReal)
{
    if (isReal)
        return bytes == sizeof(float) ? "float" : bytes == sizeof(double) ? "double" : "long double";
    return (isSigned ? "int" : "uint") + std::to_string(8 * bytes) + "_t";
}

void checkIndex(const unspool::Column& column, const char* what, std::size_t index, std::size_t size)
{
    if (index >= size)
        throw std::out_of_range("The column " + column.name + " has no " + what + ' ' + std::to_string(index) + '.');
}

} // namespace

Column::Column(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

const std::string& Column::name() const
{
    return m_data->column->name;
}

const std::string& Column::unit() const
{
    std::call_once(m_data->hasUnit, [this] { m_data->unit = m_data->column->unit; });
    return m_data->unit;
}

Type Column::type() const
{
    return kTypes[valueOf(m_data->column->type)];
}

std::size_t Column::size() const
{
    return m_data->chunk->count;
}

bool Column::isPresent(std::size_t index) const
{
    checkIndex(*m_data->column, "value", index, size());
    return unspool::isPresent(m_data->chunk->validity, index);
}

const void* Column::numbers(std::size_t bytes, bool isSigned, bool isReal) const
{
    const std::string asked = typeName(bytes, isSigned, isReal);
    const std::string own = withValueType(*m_data->column, []<class Value>(Value) {
        return typeName(sizeof(Value), std::is_signed_v<Value>, std::is_floating_point_v<Value>);
    });
    if (asked != own)
        throw Error("The column " + name() + " holds " + own + ", not " + asked + '.');
    if (m_data->column->type != ColumnType::Bool)
        return m_data->chunk->data.data();
    std::call_once(m_data->hasTruthBytes, [this] {
        m_data->truthBytes.resize(size());
        unpackBits(m_data->chunk->data, 0, size(), m_data->truthBytes.data());
    });
    return m_data->truthBytes.data();
}

double Column::number(std::size_t index) const
{
    return withValueType(*m_data->column, [&]<class Value>(Value) {
        if (!isPresent(index))
            return std::numeric_limits<double>::quiet_NaN();
        return m_data->column->type == ColumnType::Bool ? static_cast<double>(bitAt(m_data->chunk->data, index))
                                                        : static_cast<double>(m_data->chunk->values<Value>()[index]);
    });
}

std::string_view Column::text(std::size_t index) const
{
    const unspool::Column& column = *m_data->column;
    if (!column.showsLabels && bytesOf(column.type) != 0)
        throw Error("The column " + name() + " holds no text. Read it with values() or number().");
    if (!isPresent(index))
        return {};
    return column.showsLabels ? m_data->chunk->label(column, index) : m_data->chunk->text(index);
}

std::size_t Column::depth() const
{
    return m_data->column->depth;
}

std::span<const std::uint32_t> Column::offsets(std::size_t level) const
{
    checkIndex(*m_data->column, "arrays at level", level, depth());
    return m_data->chunk->lists[level].offsets;
}

bool Column::isArrayPresent(std::size_t index, std::size_t level) const
{
    checkIndex(*m_data->column, "array", index, offsets(level).size() - 1);
    return unspool::isPresent(m_data->chunk->lists[level].validity, index);
}

} // namespace unspool::api
