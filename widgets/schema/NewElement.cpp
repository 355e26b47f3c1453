#include "widgets/schema/NewElement.h"

#include "widgets/schema/Sketch.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace unspool {
namespace {

bool hasMember(const Structure& structure, const QString& name)
{
    return std::ranges::any_of(structure.members, [&](const Member& each) { return each.name == name.toStdString(); });
}

template <class IsTaken>
QString freeName(const QString& stem, IsTaken isTaken)
{
    static const QRegularExpression numbered("_[0-9]+$");
    QString name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = QString(stem).remove(numbered) + '_' + QString::number(number);
    return name;
}

Location placeOf(const Node& node)
{
    return node.choice != nullptr ? node.choice->location : node.member->location;
}

/// The tags of a text, and where they are in it.
class Markup {
public:
    explicit Markup(const QString& text) : m_text(text), m_sketch(text) {}

    const Sketch::Tag& tagAt(Location place) const
    {
        qsizetype offset = 0;
        for (u32 line = 1; line < place.line; ++line)
            offset = m_text.indexOf(u'\n', offset) + 1;
        offset += place.column - 1;
        const auto& tags = m_sketch.tags();
        return *std::partition_point(tags.begin() + 1, tags.end() - 1,
                                     [&](const Sketch::Tag& tag) { return beginOf(tag) < offset; });
    }

    qsizetype offsetOf(QStringView part) const { return part.data() - m_text.data(); }
    qsizetype beginOf(const Sketch::Tag& tag) const { return m_text.lastIndexOf(u'<', offsetOf(tag.name)); }

    /// Past its start tag.
    qsizetype contentOf(const Sketch::Tag& tag) const
    {
        const QStringView last = tag.attributes.empty() ? tag.name : tag.attributes.back().second;
        return m_text.indexOf(u'>', offsetOf(last) + last.size()) + 1;
    }

    bool hasEndTag(const Sketch::Tag& tag) const { return m_text[contentOf(tag) - 2] != u'/'; }

    qsizetype endOfLastChild(const Sketch::Tag& tag) const
    {
        return tag.children.empty() ? contentOf(tag) : endOf(m_sketch.tags()[tag.children.back()]);
    }

    qsizetype endOf(const Sketch::Tag& tag) const
    {
        if (!hasEndTag(tag))
            return contentOf(tag);
        qsizetype at = m_text.indexOf(u'<', endOfLastChild(tag));
        while (QStringView(m_text).sliced(at).startsWith(u"<!--"))
            at = m_text.indexOf(u'<', m_text.indexOf(u"-->", at));
        return m_text.indexOf(u'>', at) + 1;
    }

    /// What starts another line like the one that a tag is in.
    QString lineLike(const Sketch::Tag& tag) const
    {
        const qsizetype start = m_text.lastIndexOf(u'\n', beginOf(tag)) + 1;
        qsizetype end = start;
        while (m_text[end].isSpace())
            ++end;
        return '\n' + m_text.mid(start, end - start);
    }

    const Sketch::Tag& tag(int number) const { return m_sketch.tags()[number]; }

private:
    const QString& m_text;
    Sketch m_sketch;
};

QString element(const QString& name, const QString& attributes)
{
    return QString(R"(<element name="%1" %2/>)").arg(name, attributes);
}

QString overlay(const QString& name, const Readout& reading, u64 at, bool isOptional)
{
    return element(name, reading.attributes + QString(R"( at="%1")").arg(at) +
                             (isOptional && !reading.isText ? R"( optional="true")" : ""));
}

/// Whether a node, or one around it, is of some sort.
template <class Test>
bool isInside(const Layout& layout, NodeId id, Test test)
{
    for (; id != kNone; id = layout.nodes[id].parent) {
        if (layout.nodes[id].member != nullptr && test(*layout.nodes[id].member))
            return true;
    }
    return false;
}

/// Whether a size ends every use of a structure, and nothing is filled up with zeros there.
bool allowsOptional(const Layout& layout, NodeId structure)
{
    for (NodeId id = 0; id < layout.nodes.size(); ++id) {
        if (layout.nodes[id].structure == layout.nodes[structure].structure &&
            (isInside(layout, id, std::mem_fn(&Member::fillZero)) ||
             !(layout.needsUnits() || isInside(layout, id, [](const Member& each) { return each.size.has_value(); }))))
            return false;
    }
    return true;
}

bool hasConstantSize(const Layout& layout, NodeId node)
{
    return layout.expressions[layout.nodes[node].size].op == Op::Constant;
}

/// Only bytes that say nothing but how many they are can be cut.
bool canBeCut(const Layout& layout, const ElementSite& site, const Readout& reading)
{
    const Node& node = layout.nodes[site.bytes];
    return node.choice == nullptr && !node.isArray() && node.condition == kNone && node.at == kNone &&
           hasConstantSize(layout, site.bytes) && site.inBytes % 8 == 0 && reading.bits.count % 8 == 0;
}

QString cut(const Markup& markup, QString text, const Layout& layout, const ElementSite& site, const QString& name,
            const Readout& reading)
{
    const Node& node = layout.nodes[site.bytes];
    const Sketch::Tag& tag = markup.tagAt(placeOf(node));
    const auto piece = [&](const QString& pieceName, u64 bytes) {
        QString attributes = QString(R"(type="bytes" size="%1")").arg(bytes);
        if (pieceName.toStdString() == node.member->name && !node.member->description.empty())
            attributes += R"( description=")" + QString::fromStdString(node.member->description).toHtmlEscaped() + '"';
        return element(pieceName, attributes);
    };
    const QString own = QString::fromStdString(node.member->name);
    const u64 before = site.inBytes / 8;
    const u64 after = static_cast<u64>(layout.expressions[node.size].value) - before - reading.bits.count / 8;
    QStringList pieces{element(name, reading.attributes)};
    if (before > 0)
        pieces.prepend(piece(own, before));
    const auto isTaken = [&](const QString& other) { return other == name || !site.isFree(layout, other); };
    if (after > 0)
        pieces << piece(before > 0 ? freeName(own, isTaken) : own, after);
    const qsizetype begin = markup.beginOf(tag);
    return text.replace(begin, markup.endOf(tag) - begin, pieces.join(markup.lineLike(tag)));
}

/// The new structure ends where the bytes did, so that an element in it can never change how packets frame.
QString promote(const Markup& markup, QString text, const Layout& layout, const ElementSite& site, const QString& name,
                const Readout& reading)
{
    const Node& node = layout.nodes[site.bytes];
    QString stem = QString::fromStdString(node.member->name);
    stem[0] = stem[0].toUpper();
    const QString type = freeName(stem, [&](const QString& other) {
        const auto isIt = [&](const auto& each) { return each.name == other.toStdString(); };
        return std::ranges::any_of(layout.schema->structures, isIt) ||
               std::ranges::any_of(layout.schema->enums, isIt) || isIt(layout.schema->packet);
    });
    const Sketch::Tag& tag = markup.tagAt(placeOf(node));
    const Sketch::Tag& around = markup.tagAt(layout.nodes[site.structure].structure->location);
    const QString line = markup.lineLike(around);
    const QString rest = element(name == "data" ? "rest" : "data", R"*(type="bytes" size="remaining()")*");
    const QString structure = R"(<structure name=")" + type + R"(">)" + line + "  " +
                              overlay(name, reading, site.inBytes, true) + line + "  " + rest + line +
                              "</structure>\n" + line;
    text.replace(markup.offsetOf(tag.attribute(u"type")), tag.attribute(u"type").size(), type);
    return text.insert(markup.beginOf(around), structure);
}

} // namespace

std::optional<ElementSite> ElementSite::in(const PacketOutline& packet, const BitRange& bits)
{
    const auto holds = [&](const BitRange& range) {
        return range.first <= bits.first && bits.first + bits.count <= range.first + range.count;
    };
    if (packet.row().isGap || packet.tree().isEmpty() || !holds(packet.bits({})))
        return std::nullopt;
    ElementSite site{packet.layout().packet, bits.first - packet.bits({}).first};
    const Element leaf = packet.elementAt(bits.firstByte(), bits.maskAt(bits.firstByte()));
    for (Element above = leaf; !above.isPacket(); above = {packet.tree().parent(above.entry)}) {
        if (packet.isStructure(above) && holds(packet.bits(above))) {
            site = {packet.nodeId(above), bits.first - packet.bits(above).first};
            break;
        }
    }
    if (leaf.isPacket() || !holds(packet.bits(leaf)))
        return site;
    const Node& node = packet.node(leaf);
    if (node.shape == Node::Shape::Bytes && !node.member->constBytes && !node.member->valid &&
        node.member->sizeUnit == 8 && node.member->size && node.member->size->source != "remaining()") {
        site.bytes = packet.nodeId(leaf);
        site.inBytes = bits.first - packet.bits(leaf).first;
    }
    return site;
}

u32 ElementSite::file(const Layout& layout) const
{
    return layout.nodes[structure].structure->location.file;
}

bool ElementSite::isFree(const Layout& layout, const QString& name) const
{
    return !hasMember(*layout.nodes[structure].structure, name);
}

QString withElement(QString text, const Layout& layout, const ElementSite& site, const QString& name,
                    const Readout& reading)
{
    const QString original = text;
    const Markup markup(original);
    if (site.bytes != kNone && canBeCut(layout, site, reading))
        return cut(markup, text, layout, site, name, reading);
    if (site.bytes != kNone && !isInside(layout, site.bytes, std::mem_fn(&Member::fillZero)) &&
        (layout.nodes[site.bytes].choice != nullptr || !hasConstantSize(layout, site.bytes)))
        return promote(markup, text, layout, site, name, reading);
    const Sketch::Tag& around = markup.tagAt(layout.nodes[site.structure].structure->location);
    const QString line =
        around.children.empty() ? markup.lineLike(around) + "  " : markup.lineLike(markup.tag(around.children.back()));
    return text.insert(markup.endOfLastChild(around),
                       line + overlay(name, reading, site.inStructure, allowsOptional(layout, site.structure)));
}

} // namespace unspool
