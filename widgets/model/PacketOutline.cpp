#include "widgets/model/PacketOutline.h"

#include "decoder/platform/Stream.h"

#include <QList>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace unspool {
namespace {

using Shape = EntryShape;

/// A quick way to tell that long arrays, or pages of them at the same place, and long texts are equal.
bool areSurelyEqual(const PacketOutline& a, const Element& inA, const PacketOutline& b, const Element& inB)
{
    const Occurrence& x = a.tree().at(inA.entry);
    const Occurrence& y = b.tree().at(inB.entry);
    if (&a.node(inA) != &b.node(inB) || x.shape != y.shape || x.shape == Shape::Structure)
        return false;
    if (x.shape == Shape::Array) {
        return a.tree().digest(inA.entry, inA.first, a.itemCount(inA)) ==
               b.tree().digest(inB.entry, inB.first, b.itemCount(inB));
    }
    const BitRange bitsA = a.bits(inA);
    const BitRange bitsB = b.bits(inB);
    const bool areStored = x.position + x.bits <= x.storedEnd && y.position + y.bits <= y.storedEnd;
    return areStored && bitsA.count == bitsB.count && bitsA.first % 8 == bitsB.first % 8 &&
           std::memcmp(a.index().stream->data() + bitsA.firstByte(), b.index().stream->data() + bitsB.firstByte(),
                       bitsA.endByte() - bitsA.firstByte()) == 0;
}

bool liesInKind(const Layout& layout, NodeId node, u32 kind)
{
    while (node != kNone && layout.nodes[node].kind != kind)
        node = layout.nodes[node].parent;
    return node != kNone;
}

/// Whether an entry only wraps a row of an array of several dimensions. The row is shown in its place.
bool wrapsRow(const PacketOutline& packet, const PacketTree::Handle& entry)
{
    return !entry.isPacket() && packet.isStructure({entry}) && packet.node({entry}).member->bareItems &&
           packet.tree().at(entry).count == 1 && packet.isArray({packet.tree().child(entry, 0)});
}

/// The entry itself, or the one that wraps it.
PacketTree::Handle withWrapper(const PacketOutline& packet, const PacketTree::Handle& entry)
{
    return !entry.isPacket() && wrapsRow(packet, packet.tree().parent(entry)) ? packet.tree().parent(entry) : entry;
}

QString pageSuffix(const Element& page)
{
    return QString("[%1…%2]").arg(page.first).arg(page.first + page.count - 1);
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

PacketOutline::PacketOutline(std::shared_ptr<const StreamIndex> index, const StreamRow& row, QString failure)
    : m_index(std::move(index)), m_row(row), m_failure(std::move(failure))
{
}

PacketOutline::PacketOutline(StreamBrowser& browser, std::shared_ptr<const StreamIndex> index, const StreamRow& row,
                             u64 mostWork, const std::stop_token& stop)
    : m_index(std::move(index)), m_row(row), m_tree(browser.tree(row, mostWork, stop))
{
    if (!m_tree.isEmpty() && (row.isGap || row.problems != 0))
        m_reasons = browser.reasons(row);
}

u32 PacketOutline::childCount(const Element& element) const
{
    return static_cast<u32>(divideUp<u64>(itemCount(element), itemsPerChild(element)));
}

Element PacketOutline::child(const Element& element, u32 position) const
{
    const auto each = static_cast<u32>(itemsPerChild(element));
    if (each == 1)
        return item(element, position);
    return {element.entry, element.first + position * each, std::min(each, itemCount(element) - position * each)};
}

std::vector<u32> PacketOutline::route(const Element& element) const
{
    if (element.isPacket())
        return {};
    const PacketTree::Handle own = withWrapper(*this, element.entry);
    Element above{element.isPage() ? element.entry : m_tree.parent(own)};
    const u32 position = element.isPage() ? element.first : m_tree.positionInParent(own);
    std::vector<u32> result = route(above);
    do {
        result.push_back(static_cast<u32>((position - above.first) / itemsPerChild(above)));
        above = child(above, result.back());
    } while (above.isPage() && above != element);
    return result;
}

bool PacketOutline::startsOpen(const Element& element, const Element& above) const
{
    if (!isStructure(element) || isArray(above))
        return false;
    // Either all that the parent holds fits, or this takes no more than its share among its siblings.
    return (!above.isPage() && m_tree.descendantCount(above.entry) <= kMostLines) ||
           u64{m_tree.descendantCount(element.entry)} * childCount(above) <= kMostLines;
}

NodeId PacketOutline::nodeId(const Element& element) const
{
    return element.isPacket() ? layout().packet : m_tree.at(subjectOf(element)).node;
}

std::optional<PacketEntry> PacketOutline::leaf(const Element& element, u32 mostTextBytes) const
{
    const Shape shape = shapeOf(element);
    if (shape != Shape::Number && shape != Shape::Text)
        return std::nullopt;
    return m_tree.read(element.entry, mostTextBytes);
}

bool PacketOutline::isStructure(const Element& element) const
{
    return !element.isPage() && shapeOf(element) == Shape::Structure;
}

bool PacketOutline::isArray(const Element& element) const
{
    return shapeOf(element) == Shape::Array || shapeOf(element) == Shape::Numbers;
}

std::optional<u32> PacketOutline::itemPosition(const Element& element) const
{
    if (element.isPacket() || element.isPage())
        return std::nullopt;
    const PacketTree::Handle own = withWrapper(*this, element.entry);
    return isArray({m_tree.parent(own)}) ? std::optional(m_tree.positionInParent(own)) : std::nullopt;
}

u32 PacketOutline::itemCount(const Element& element) const
{
    if (element.isPage())
        return element.count;
    return !m_tree.isEmpty() && (isStructure(element) || isArray(element)) ? m_tree.at(element.entry).count : 0;
}

Element PacketOutline::item(const Element& element, u32 position) const
{
    const PacketTree::Handle entry = m_tree.child(element.entry, element.first + position);
    return {wrapsRow(*this, entry) ? m_tree.child(entry, 0) : entry};
}

QString PacketOutline::name(const Element& element) const
{
    if (element.isPacket())
        return QString::fromStdString(layout().kinds[m_row.isGap ? 0 : m_row.kind]);
    if (element.isPage())
        return isArray(element) ? pageSuffix(element)
                                : name(item(element, 0)) + " … " + name(item(element, element.count - 1));
    if (const auto position = itemPosition(element))
        return QString("[%1]").arg(*position);
    return QString::fromStdString(node(element).member->name);
}

QString PacketOutline::path(const Element& element) const
{
    if (element.isPacket() || m_tree.isEmpty())
        return {};
    if (element.isPage())
        return path({element.entry}) + pageSuffix(element);
    const Element above{m_tree.parent(withWrapper(*this, element.entry))};
    if (isArray(above))
        return path(above) + name(element);
    return above.isPacket() ? segment(element.entry) : path(above) + '.' + segment(element.entry);
}

std::optional<Element> PacketOutline::find(QStringView path) const
{
    if (path.isEmpty())
        return Element{};
    if (m_tree.isEmpty())
        return std::nullopt;
    const auto member = findMember({}, path);
    return member || path.front() != '[' ? member : findBelow({}, path);
}

std::optional<Element> PacketOutline::onlyArrayOf(std::span<const NodeId> nodes) const
{
    std::vector<Element> found;
    for (std::vector<Element> toSearch{{}}; !toSearch.empty();) {
        const Element outer = toSearch.back();
        toSearch.pop_back();
        if (isArray(outer) && itemCount(outer) > 1)
            return std::nullopt;
        for (u32 i = 0; i < itemCount(outer); ++i) {
            const Element inner = item(outer, i);
            const NodeId id = nodeId(inner);
            const auto isBelow = [&](NodeId node) { return node > id && node < layout().nodes[id].end; };
            if (std::find(nodes.begin(), nodes.end(), id) != nodes.end())
                found.push_back(inner);
            else if (std::any_of(nodes.begin(), nodes.end(), isBelow))
                toSearch.push_back(inner);
        }
    }
    return found.size() == 1 && isArray(found.front()) ? std::optional(found.front()) : std::nullopt;
}

std::vector<Element> PacketOutline::firstValues(const Element& structure, u32 most) const
{
    std::vector<Element> values;
    bool isWanted = !structure.isPacket() || m_row.kind == 0;
    addFirstValues(structure, most, isWanted, values);
    if (!std::exchange(isWanted, true))
        addFirstValues(structure, most, isWanted, values);
    return values;
}

BitRange PacketOutline::bits(const Element& element) const
{
    if (element.isPacket())
        return BitRange::ofBytes(valueOf(m_row.offset), m_row.length);
    const u32 count = itemCount(element);
    if (count > 0 && !isStructure(element)) {
        const BitRange front = bits(item(element, 0));
        const BitRange back = bits(item(element, count - 1));
        return {front.first, std::max(back.first + back.count, front.first) - front.first, front.lsbFirst};
    }
    BitRange range = bitsOf(m_tree.at(element.entry));
    // A structure has the bit order of its first value.
    if (count > 0)
        range.lsbFirst = bits(item(element, 0)).lsbFirst;
    return range;
}

Element PacketOutline::elementAt(u64 offset, u8 mask) const
{
    if (m_tree.isEmpty() || offset < valueOf(m_row.offset))
        return {};
    const u64 first = (offset - valueOf(m_row.offset)) * 8;
    const auto found = m_tree.find(first, first + 7, [&](const Occurrence& member) {
        return !member.holdsOthers() && (bitsOf(member).maskAt(offset) & mask) != 0;
    });
    const Element element{found.value_or(PacketTree::Handle{})};
    if (!isArray(element))
        return element;
    const BitRange range = bitsOf(m_tree.at(element.entry));
    const auto hit = static_cast<u8>(range.maskAt(offset) & mask);
    const u64 bit = offset * 8 + static_cast<u64>(range.lsbFirst ? std::countr_zero(hit) : std::countl_zero(hit));
    return item(element, static_cast<u32>((bit - range.first) / (range.count / itemCount(element))));
}

void PacketOutline::markDescribed(u64 offset, std::span<u8> masks) const
{
    const u64 start = valueOf(m_row.offset);
    const u64 end = offset + masks.size();
    // Nothing is said against the bytes of a packet that has not been read.
    if (m_tree.isEmpty())
        std::fill(masks.begin(), masks.end(), 0xFF);
    if (m_tree.isEmpty() || end <= start)
        return;
    m_tree.find((std::max(offset, start) - start) * 8, (end - start) * 8, [&](const Occurrence& member) {
        const BitRange range = member.holdsOthers() ? BitRange{} : bitsOf(member);
        for (u64 at = std::max(range.firstByte(), offset); at < std::min(range.endByte(), end); ++at)
            masks[at - offset] |= range.maskAt(at);
        return false;
    });
}

const Reason* PacketOutline::reasonAt(const Element& element) const
{
    if (m_reasons.empty() || element.isPacket() || element.isPage() ||
        shapeOf({m_tree.parent(element.entry)}) == Shape::Numbers)
        return nullptr;
    for (const Reason& reason : m_reasons) {
        if (reason.node != kNone && layout().nodes[reason.node].member == node(element).member &&
            valueOf(reason.position) == m_tree.at(element.entry).position)
            return &reason;
    }
    return nullptr;
}

std::optional<Element> PacketOutline::causeOf(const Reason& reason) const
{
    if (m_tree.isEmpty() || reason.node == kNone)
        return std::nullopt;
    const u64 position = valueOf(reason.position);
    const auto found = m_tree.find(position, position, [&](const Occurrence& member) {
        return member.position == position && layout().nodes[member.node].member == layout().nodes[reason.node].member;
    });
    return found ? std::optional(Element{*found}) : std::nullopt;
}

EntryShape PacketOutline::shapeOf(const Element& element) const
{
    return element.entry.isPacket() ? Shape::Structure : m_tree.at(element.entry).shape;
}

PacketTree::Handle PacketOutline::subjectOf(const Element& element) const
{
    return element.isPage() && !isArray(element) ? item(element, 0).entry : element.entry;
}

/// How many items or members each child stands for.
u64 PacketOutline::itemsPerChild(const Element& element) const
{
    const u64 count = itemCount(element);
    u64 items = 1;
    while (count > items * kPageItems && (count > kMostLines || !isStructure(element)))
        items *= kPageItems;
    return items;
}

BitRange PacketOutline::bitsOf(const Occurrence& member) const
{
    return {valueOf(m_row.offset) * 8 + member.position, member.bits,
            layout().nodes[member.node].member->format.lsbFirst};
}

QString PacketOutline::segment(const PacketTree::Handle& member) const
{
    const std::string& own = node({member}).member->name;
    const std::vector<u32> namesakes = m_tree.membersNamed(m_tree.parent(member), own);
    const auto earlier =
        std::lower_bound(namesakes.begin(), namesakes.end(), m_tree.positionInParent(member)) - namesakes.begin();
    const QString text = QString::fromStdString(own);
    return earlier == 0 ? text : text + '#' + QString::number(earlier + 1);
}

// XTCE's names may hold dots and brackets, so the name is tried as ending before each of them.
std::optional<Element> PacketOutline::findMember(const Element& structure, QStringView path) const
{
    for (qsizetype end = 0; end <= path.size(); ++end) {
        if (end < path.size() && path[end] != '.' && path[end] != '[' && path[end] != '#')
            continue;
        const std::vector<u32> namesakes = m_tree.membersNamed(structure.entry, path.left(end).toUtf8().toStdString());
        qsizetype rest = end;
        u32 number = 1;
        if (path.mid(end).startsWith('#')) {
            for (++rest; rest < path.size() && path[rest].isDigit();)
                ++rest;
            number = path.mid(end + 1, rest - end - 1).toUInt();
        }
        if (number == 0 || number > namesakes.size())
            continue;
        if (auto found = findBelow(item(structure, namesakes[number - 1]), path.mid(rest)))
            return found;
    }
    return std::nullopt;
}

std::optional<Element> PacketOutline::findBelow(const Element& element, QStringView rest) const
{
    if (rest.isEmpty())
        return element;
    // Projects may name a row after its wrapper too, as in `matrix[1].matrix`.
    if (const Element outer{withWrapper(*this, element.entry)};
        rest.front() == '.' && !element.isPage() && isStructure(outer))
        return findMember(outer, rest.mid(1));
    const qsizetype close = rest.indexOf(']');
    if (rest.front() != '[' || close < 0)
        return std::nullopt;
    const QList<QStringView> bounds = rest.mid(1, close - 1).split(u'…');
    bool isNumber = false;
    const u32 first = bounds.front().toUInt(&isNumber);
    if (!isNumber || first >= itemCount(element))
        return std::nullopt;
    if (bounds.size() == 1)
        return isArray(element) ? findBelow(item(element, first), rest.mid(close + 1)) : std::nullopt;
    for (Element page = element; itemsPerChild(page) > 1;) {
        page = child(page, static_cast<u32>((first - page.first) / itemsPerChild(page)));
        if (page.first == first && page.first + page.count - 1 == bounds.back().toUInt())
            return page;
    }
    return std::nullopt;
}

/// Values are passed over until `isWanted`, which the first element that lies in the packet's kind sets.
void PacketOutline::addFirstValues(const Element& element, u32 most, bool& isWanted, std::vector<Element>& values) const
{
    const u32 count = isArray(element) ? std::min(itemCount(element), most) : itemCount(element);
    for (u32 i = 0; i < count && values.size() < most; ++i) {
        const Element inner = item(element, i);
        isWanted = isWanted || liesInKind(layout(), nodeId(inner), m_row.kind);
        const bool isFilledArray = shapeOf(inner) == Shape::Array && itemCount(inner) > 0 && !isArray(item(inner, 0));
        if (isStructure(inner) || (isFilledArray && isWanted))
            addFirstValues(inner, most, isWanted, values);
        else if (isWanted)
            values.push_back(inner);
    }
}

bool haveSameValues(const PacketOutline& a, const Element& inA, const PacketOutline& b, const Element& inB)
{
    if (a.itemCount(inA) != b.itemCount(inB) || a.isArray(inA) != b.isArray(inB))
        return false;
    if ((&a == &b && inA == inB) || areSurelyEqual(a, inA, b, inB))
        return true;
    const auto x = a.leaf(inA);
    const auto y = b.leaf(inB);
    if (x || y) {
        if (!x || !y || x->rawValue.index() != y->rawValue.index())
            return false;
        // A NaN differs from itself as a value, but not as bits. Long texts are read whole only if their starts agree.
        return x->shape == Shape::Number
                   ? x->raw == y->raw
                   : x->rawValue == y->rawValue && a.leaf(inA, kNone)->rawValue == b.leaf(inB, kNone)->rawValue;
    }
    for (u32 i = 0; i < a.childCount(inA); ++i) {
        const Element childA = a.child(inA, i);
        const Element childB = b.child(inB, i);
        if (!a.isArray(inA) && a.node(childA).member->name != b.node(childB).member->name)
            return false;
        if (!haveSameValues(a, childA, b, childB))
            return false;
    }
    return true;
}

} // namespace unspool
