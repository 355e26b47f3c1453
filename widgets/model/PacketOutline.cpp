#include "widgets/model/PacketOutline.h"

#include "decoder/platform/Stream.h"

#include <QList>

#include <algorithm>
#include <cstring>
#include <utility>

namespace unspool {
namespace {

using Shape = PacketTree::Field::Shape;
using Role = Element::Role;

/// How many items each child of an array or page of `count` items stands for.
u64 itemsPerChild(u64 count)
{
    u64 items = 1;
    while (count > items * PacketOutline::kPageItems)
        items *= PacketOutline::kPageItems;
    return items;
}

bool holdsBits(const PacketTree::Field& field)
{
    return field.shape != Shape::Structure && field.shape != Shape::Array;
}

/// A quick way to tell that long arrays are equal.
bool haveSameBytes(const PacketOutline& a, Element inA, const PacketOutline& b, Element inB)
{
    const BitRange x = a.bits(inA);
    const BitRange y = b.bits(inB);
    const Stream& streamA = *a.index().stream;
    const Stream& streamB = *b.index().stream;
    return a.field(inA).shape == Shape::Numbers && &a.node(inA) == &b.node(inB) && x.count == y.count &&
           x.first % 8 == y.first % 8 && x.endByte() <= streamA.size() && y.endByte() <= streamB.size() &&
           std::memcmp(streamA.data() + x.firstByte(), streamB.data() + y.firstByte(), x.endByte() - x.firstByte()) ==
               0;
}

} // namespace

u8 BitRange::maskAt(u64 offset) const
{
    const u64 begin = std::max(first, offset * 8);
    const u64 end = std::min(first + count, offset * 8 + 8);
    if (begin >= end)
        return 0;
    const u32 ones = (1U << (end - begin)) - 1;
    return static_cast<u8>(ones << (lsbFirst ? begin - offset * 8 : offset * 8 + 8 - end));
}

PacketOutline::PacketOutline(std::shared_ptr<const StreamIndex> index, const StreamRow& row, PacketTree tree,
                             std::vector<Reason> reasons)
    : m_index(std::move(index)), m_row(row), m_tree(std::move(tree)), m_reasons(std::move(reasons))
{
}

u32 PacketOutline::childCount(Element element) const
{
    if (m_tree.fields().empty() || element.role == Role::Item)
        return 0;
    if (!isArray(element))
        return static_cast<u32>(field(element).children.size());
    const u64 count = itemCount(element);
    const u64 each = itemsPerChild(count);
    return static_cast<u32>((count + each - 1) / each);
}

Element PacketOutline::child(Element element, u32 position) const
{
    if (!isArray(element))
        return {Role::Field, field(element).children[position]};
    const u32 count = itemCount(element);
    const auto each = static_cast<u32>(itemsPerChild(count));
    if (each == 1)
        return item(element, position);
    return {Role::Page, element.field, element.first + position * each, std::min(each, count - position * each)};
}

std::vector<u32> PacketOutline::route(Element element) const
{
    if (element.isPacket())
        return {};
    const bool isField = element.role == Role::Field;
    Element above{Role::Field, isField ? field(element).parent : element.field};
    const u32 position = isField ? positionInParent(element.field) : element.first;
    std::vector<u32> result = route(above);
    if (!isArray(above))
        result.push_back(position);
    while (above != element && isArray(above)) {
        result.push_back(static_cast<u32>((position - above.first) / itemsPerChild(itemCount(above))));
        above = child(above, result.back());
    }
    return result;
}

std::shared_ptr<const PacketOutline::Field> PacketOutline::leaf(Element element) const
{
    if (element.role == Role::Item)
        return std::make_shared<const Field>(m_tree.item(element.field, element.first));
    if (isStructure(element) || isArray(element))
        return nullptr;
    // It is lent, not copied: its bytes may be megabytes.
    return {std::shared_ptr<void>(), &field(element)};
}

bool PacketOutline::isStructure(Element element) const
{
    return element.isPacket() || (element.role == Role::Field && field(element).shape == Shape::Structure);
}

bool PacketOutline::isArray(Element element) const
{
    return !element.isPacket() && element.role != Role::Item &&
           (field(element).shape == Shape::Array || field(element).shape == Shape::Numbers);
}

u32 PacketOutline::itemCount(Element element) const
{
    if (element.role == Role::Page)
        return element.count;
    const Field& array = field(element);
    return array.shape == Shape::Numbers ? array.itemCount : static_cast<u32>(array.children.size());
}

Element PacketOutline::item(Element array, u32 position) const
{
    if (field(array).shape == Shape::Numbers)
        return {Role::Item, array.field, array.first + position};
    return {Role::Field, field(array).children[array.first + position]};
}

QString PacketOutline::name(Element element) const
{
    if (element.isPacket())
        return QString::fromStdString(layout().kinds[m_row.isGap ? 0 : m_row.kind]);
    if (element.role == Role::Page)
        return QString("[%1…%2]").arg(element.first).arg(element.first + element.count - 1);
    if (element.role == Role::Item)
        return QString("[%1]").arg(element.first);
    if (isArray({Role::Field, field(element).parent}))
        return QString("[%1]").arg(positionInParent(element.field));
    return QString::fromStdString(node(element).member->name);
}

QString PacketOutline::path(Element element) const
{
    if (element.isPacket())
        return {};
    if (element.role != Role::Field)
        return path({Role::Field, element.field}) + name(element);
    const Element above{Role::Field, field(element).parent};
    if (isArray(above))
        return path(above) + name(element);
    return above.isPacket() ? segment(element.field) : path(above) + '.' + segment(element.field);
}

std::optional<Element> PacketOutline::find(QStringView path) const
{
    if (path.isEmpty())
        return Element{};
    return m_tree.fields().empty() ? std::nullopt : findMember(0, path);
}

BitRange PacketOutline::bits(Element element) const
{
    const u64 start = valueOf(m_row.offset) * 8;
    if (element.isPacket())
        return {start, m_row.length * 8};
    if (isArray(element) && itemCount(element) > 0) {
        const BitRange front = bits(item(element, 0));
        const BitRange back = bits(item(element, itemCount(element) - 1));
        return {front.first, std::max(back.first + back.count, front.first) - front.first, front.lsbFirst};
    }
    if (element.role == Role::Item) {
        const Field number = m_tree.item(element.field, element.first);
        return {start + valueOf(number.position), number.bits, isLsbFirst(element.field)};
    }
    const Field& whole = field(element);
    return {start + valueOf(whole.position), isArray(element) ? 0 : whole.bits, isLsbFirst(element.field)};
}

Element PacketOutline::elementAt(u64 offset, u8 mask) const
{
    const auto& fields = m_tree.fields();
    for (u32 i = 1; i < fields.size(); ++i) {
        const Element element{Role::Field, i};
        const BitRange range = holdsBits(fields[i]) ? bits(element) : BitRange{};
        const u32 hit = range.maskAt(offset) & mask;
        if (hit == 0)
            continue;
        if (fields[i].shape != Shape::Numbers)
            return element;
        u64 bit = 0;
        while ((hit & (range.lsbFirst ? 1U << bit : 0x80U >> bit)) == 0)
            ++bit;
        return item(element, static_cast<u32>((offset * 8 + bit - range.first) / (range.count / fields[i].itemCount)));
    }
    return {};
}

void PacketOutline::markDescribed(u64 offset, std::span<u8> masks) const
{
    const auto& fields = m_tree.fields();
    for (u32 i = 1; i < fields.size(); ++i) {
        if (!holdsBits(fields[i]))
            continue;
        const BitRange range = bits({Role::Field, i});
        const u64 end = std::min(range.endByte(), offset + masks.size());
        for (u64 at = std::max(range.firstByte(), offset); at < end; ++at)
            masks[at - offset] |= range.maskAt(at);
    }
}

const Reason* PacketOutline::reasonAt(Element element) const
{
    if (element.isPacket() || element.role != Role::Field)
        return nullptr;
    for (const Reason& reason : m_reasons) {
        if (reason.node != kNone && layout().nodes[reason.node].member == node(element).member &&
            reason.position == field(element).position)
            return &reason;
    }
    return nullptr;
}

u32 PacketOutline::positionInParent(u32 field) const
{
    const auto& siblings = m_tree.fields()[m_tree.fields()[field].parent].children;
    return static_cast<u32>(std::lower_bound(siblings.begin(), siblings.end(), field) - siblings.begin());
}

QString PacketOutline::segment(u32 field) const
{
    const auto& fields = m_tree.fields();
    const std::string& own = node({Role::Field, field}).member->name;
    const auto& siblings = fields[fields[field].parent].children;
    const auto earlier = std::count_if(siblings.begin(), siblings.begin() + positionInParent(field), [&](u32 sibling) {
        return node({Role::Field, sibling}).member->name == own;
    });
    const QString text = QString::fromStdString(own);
    return earlier == 0 ? text : text + '#' + QString::number(earlier + 1);
}

// XTCE's names may hold dots and brackets, so a path is matched against the names instead of being split.
std::optional<Element> PacketOutline::findMember(u32 structure, QStringView path) const
{
    const std::string wanted = path.toUtf8().toStdString();
    for (const u32 member : m_tree.fields()[structure].children) {
        if (!wanted.starts_with(node({Role::Field, member}).member->name))
            continue;
        const QString own = segment(member);
        if (!path.startsWith(own))
            continue;
        if (const auto found = findBelow({Role::Field, member}, path.mid(own.size())))
            return found;
    }
    return std::nullopt;
}

std::optional<Element> PacketOutline::findBelow(Element element, QStringView rest) const
{
    if (rest.isEmpty())
        return element;
    if (rest.front() == '.' && isStructure(element))
        return findMember(element.field, rest.mid(1));
    const qsizetype close = rest.indexOf(']');
    if (rest.front() != '[' || close < 0 || !isArray(element))
        return std::nullopt;
    const QList<QStringView> bounds = rest.mid(1, close - 1).split(u'…');
    bool isNumber = false;
    const u32 first = bounds.front().toUInt(&isNumber);
    if (!isNumber || first >= itemCount(element))
        return std::nullopt;
    if (bounds.size() == 1)
        return findBelow(item(element, first), rest.mid(close + 1));
    for (Element page = element; itemsPerChild(itemCount(page)) > 1;) {
        page = child(page, static_cast<u32>((first - page.first) / itemsPerChild(itemCount(page))));
        if (page.first == first && page.first + page.count - 1 == bounds.back().toUInt())
            return page;
    }
    return std::nullopt;
}

/// A structure has the bit order of its first value.
bool PacketOutline::isLsbFirst(u32 field) const
{
    const auto& fields = m_tree.fields();
    while (!fields[field].children.empty())
        field = fields[field].children.front();
    return node({Role::Field, field}).member->format.lsbFirst;
}

bool haveSameValues(const PacketOutline& a, Element inA, const PacketOutline& b, Element inB)
{
    const auto x = a.leaf(inA);
    const auto y = b.leaf(inB);
    if (x || y) {
        // A NaN differs from itself as a value, but not as bits.
        return x && y && x->rawValue.index() == y->rawValue.index() &&
               (x->shape == Shape::Number ? x->raw == y->raw : x->rawValue == y->rawValue);
    }
    if (a.isArray(inA) != b.isArray(inB) || a.childCount(inA) != b.childCount(inB))
        return false;
    if (a.isArray(inA) && a.itemCount(inA) != b.itemCount(inB))
        return false;
    if (a.isArray(inA) && haveSameBytes(a, inA, b, inB))
        return true;
    for (u32 i = 0; i < a.childCount(inA); ++i) {
        const Element childA = a.child(inA, i);
        const Element childB = b.child(inB, i);
        if (a.isStructure(inA) && a.node(childA).member->name != b.node(childB).member->name)
            return false;
        if (!haveSameValues(a, childA, b, childB))
            return false;
    }
    return true;
}

} // namespace unspool
