#include "tests/decoder/properties/RandomSchema.h"

#include "decoder/generate/Random.h"

#include <vector>

namespace unspool {
namespace {

using Text = std::string;

/// What is true at one place in the schema.
struct Place {
    int depth = 2;            ///< Levels of structures that may still follow.
    std::vector<Text> names;  ///< Small unsigned numbers that expressions can name.
    std::vector<Text> tests;  ///< Of strings that were read.
    std::vector<Text> arrays; ///< Of such numbers. An index takes the place of `#`.
    bool inSized = false;
    bool inArray = false;
    bool inZeroFill = false;
};

Text attribute(const Text& name, const Text& value)
{
    return value.empty() ? Text() : ' ' + name + "=\"" + value + '"';
}

/// Each statement draws at most once, as compilers order a call's arguments differently.
class SchemaMaker {
public:
    explicit SchemaMaker(u64 seed) : m_random(seed) {}

    Text make()
    {
        Text xml = "<schema" + attribute("endian", any({"big", "little"})) + ">\n";
        Place place;
        if (m_random.oneIn(5))
            xml += "<preamble>\n" + control(place) + "</preamble>\n";
        Text packet = m_random.oneIn(2) ? element("u8", attribute("const", any({"0", "0x47", "0xFF"}))) : Text();
        packet += control(place);
        xml += "<packet" + attribute("confirm", any({"", "", "1", "5"}));
        xml += attribute("max-length", any({"", "", "2000"}));
        xml += attribute("resume", any({"", "", place.names.back() + " != 1"}));
        if (m_random.oneIn(3)) {
            xml += attribute("time", place.names.back() + " / 1000");
            xml += any({"", " epoch=\"TAI\"", " wrap=\"0.016\""});
        }
        packet += members(place);
        if (m_random.oneIn(2))
            packet += checksum(true);
        return xml + ">\n" + packet + "</packet>\n" + m_structures + "</schema>\n";
    }

private:
    Text any(const std::vector<Text>& choices) { return choices[m_random.below(choices.size())]; }
    Text between(i64 first, i64 last) { return std::to_string(m_random.between(first, last)); }
    Text nextName() const { return 'e' + std::to_string(m_names); }

    Text element(const Text& type, const Text& attributes)
    {
        return "<element" + attribute("name", 'e' + std::to_string(m_names++)) + attribute("type", type) + attributes +
               "/>\n";
    }

    Text control(Place& place)
    {
        place.names.push_back(nextName());
        const Text condition = attribute("if", place.names.size() > 1 && m_random.oneIn(6) ? place.names[0] : "");
        if (m_random.oneIn(8))
            return element("varint", attribute("valid", place.names.back() + " >> 4 == 0") + condition);
        if (m_random.oneIn(12) && !place.inZeroFill)
            return element("text-hex", attribute("size", "1") + condition);
        return element("uint", attribute("bits", between(2, 4)) + condition);
    }

    /// Each kind in turn, for a signed number of 3 bits.
    Text meaningOf(const Text& name)
    {
        const Text limits = attribute("warn-outside", "-1..1");
        switch (m_names % 5) {
        case 0:
            return limits + attribute("polynomial", "-1, 0.5, 0.25") + attribute("alarm-outside", "..2");
        case 1:
            return limits + attribute("table", "-4: -2, 0: 0.5, 3: 8") + attribute("range", "-1..");
        case 2:
            return limits + attribute("calibration", "abs(" + name + ") / 2");
        case 3:
            m_structures += "<enum name=\"F" + name + "\" flags=\"true\"><item name=\"On\" value=\"1\"/></enum>\n";
            return attribute("enum", 'F' + name);
        default:
            return limits;
        }
    }

    /// Zero fill may cut off a varint or a text, for which the generator then finds no bytes.
    Text codedMember(Place& place)
    {
        const Text name = nextName();
        const Text count = attribute("count", any({"", "", "2", '(' + amount(place) + ") &amp; 3"}));
        const Text extent = any({" size=\"3\"", " size=\"20\"", " delimiter=\"','\"", " delimiter=\"' ', '*'\""});
        switch (m_random.below(place.inZeroFill ? 2 : 7)) {
        case 0: {
            const Text order = attribute("endian", any({"CDAB", "BADC", "DACB"}));
            return element(any({"u32", "i32", "f32", "mil1750a"}), order + count);
        }
        case 1:
            return element("i3", count + attribute("missing", "-4, 2..3") + meaningOf(name));
        case 2:
            return element(any({"varint", "sleb128", "zigzag"}), count);
        case 3:
            return element(any({"text-int", "text-hex", "text-octal", "text-float"}), extent + count);
        case 4:
            place.tests.push_back(name + " == '70'");
            return element("string", any({" charset=\"icao\" bits=\"12\"", " charset=\"octal\" bits=\"6\""}));
        case 5:
            place.tests.push_back(name + " != 'A'");
            return element("string", any({" charset=\"utf-16\"", " charset=\"utf-16le\" size=\"6\"", " size=\"1\""}));
        default: {
            Text xml = element("string", " delimiter=\"',', ';'\"");
            xml += "<switch" + attribute("name", 'e' + std::to_string(m_names++)) + attribute("on", name) + ">\n";
            Place inner = place;
            inner.depth = 1;
            return xml + "<case value=\"'GO', ''\"" + attribute("type", place.depth > 0 ? structure(inner) : "") +
                   "/><case value=\"'X'\"/><default/></switch>\n";
        }
        }
    }

    Text amount(const Place& place)
    {
        const Text x = any(place.names);
        const Text y = any(place.names);
        return any({x, x, "3", x + " * 2 + 1", "popcount(" + x + ")", "min(" + x + ", " + y + ")", x + " ^ " + y,
                    "pick(" + x + ", 1, 4, 2, 0, 1)", "position() % 3", x + " > " + y + " ? 2 : " + y, x + " - 1"});
    }

    Text number(Text attributes)
    {
        const Text type = any({"uint", "uint", "uint", "int", "int", "bool", "float", "signmag", "ones", "bcd"});
        const Text odd = between(1, 64);
        const Text bits = type == "float" ? any({"16", "32", "64"}) : any({odd, odd, "1", "8", "12", "16", "32", "64"});
        attributes += attribute("endian", any({"", "", "", "big", "little"}));
        return element(type, attribute("bits", bits) + attributes);
    }

    Text checksum(bool mayCoverAll)
    {
        const Text name = any({"crc8", "crc16-modbus", "crc24q", "crc32", "sum", "sum16-le", "sum32-be", "xor",
                               "internet", "fletcher8", "-sum", "~fletcher8", "~crc8", "crc(13, 0x1CF5, 7, false, 1)"});
        const Text range = mayCoverAll ? any({"", " from=\"1\"", " to=\"end\"", " append=\"position()\""})
                                       : " from=\"max(position() - 9, 0)\"";
        return "<align bits=\"8\"/>\n" + (m_random.oneIn(5)
                                              ? element("text-hex", " size=\"8\"" + attribute("checksum", name) + range)
                                              : element("u32", attribute("checksum", name) + range));
    }

    /// Declares a structure, and gives its name.
    Text structure(Place place, const Text& first = {}, bool endsSized = false)
    {
        --place.depth;
        const Text name = 'S' + std::to_string(m_names++);
        Text xml = "<structure" + attribute("name", name) + attribute("endian", any({"", "", "", "big", "little"}));
        xml += attribute("bit-order", m_random.oneIn(12) ? any({"msb", "lsb"}) : "") + ">\n" + first;
        xml += members(place);
        if (endsSized)
            xml += rest(place);
        m_structures += xml + "</structure>\n";
        return name;
    }

    Text rest(Place place)
    {
        switch (m_random.below(place.depth > 0 ? 4 : 3)) {
        case 0:
            return {};
        case 1:
            return number(attribute("count", "*"));
        case 2:
            return element("bytes", attribute("size", any({"remaining()", "remaining() / 2"})));
        default:
            place.inArray = true;
            place.depth = 1;
            return element(structure(place), attribute("count", "*"));
        }
    }

    Text members(Place& place)
    {
        Text xml = number({});
        for (i64 left = m_random.between(1, 5); left > 0; --left) {
            if (m_random.oneIn(3))
                xml += control(place);
            if (m_random.oneIn(6))
                xml += codedMember(place);
            if (!place.tests.empty() && m_random.oneIn(2))
                xml += number(attribute("if", any(place.tests)));
            if (m_random.oneIn(4))
                xml += m_random.oneIn(2) ? derivedMember(place) : overlays(place);
            xml += place.depth > 0 && m_random.oneIn(2) ? nestedMember(place) : flatMember(place);
        }
        return xml;
    }

    /// A computed element, or an array whose items later ones can name.
    Text derivedMember(Place& place)
    {
        const Text name = nextName();
        const Text x = any(place.names);
        Text item = place.arrays.empty() ? x : any(place.arrays);
        for (std::size_t at = item.find('#'); at != Text::npos; at = item.find('#'))
            item.replace(at, 1, any({"0", "1", x, place.inArray ? "index()" : "2"}));
        switch (m_random.below(place.arrays.empty() ? 6 : 8)) {
        case 0:
            place.arrays.push_back(name + "[#]");
            return element("u3", attribute("count", amount(place)));
        case 1:
            place.arrays.push_back(name + "[#][#]");
            return element("u2", attribute("count", '(' + amount(place) + ") % 4, 3"));
        case 2: {
            m_structures += "<structure name=\"T" + name +
                            "\"><element name=\"a\" type=\"i7\"/>"
                            "<element name=\"b\" type=\"u3\"/></structure>\n";
            place.arrays.push_back(name + "[#].b");
            return element('T' + name, attribute("count", x));
        }
        case 3: {
            if (m_random.oneIn(3)) {
                const Text value =
                    attribute("value", any({x + " * 86400 + " + item + " / 3e3", "date(2024, " + x + ", 1) - 0.5"}));
                return element("time", value + attribute("epoch", any({"UNIX", "GPS", "1958-01-01"})));
            }
            const Text value = any({x + " / 3 + 0.25", "sqrt(" + item + " - 2)", x + " / " + item});
            return element(any({"f32", "f64"}), attribute("value", value));
        }
        case 4: {
            const Text value = attribute("value", "(" + amount(place) + " - 2) * 0x1234567891");
            return element(any({"int", "u8", "i12", "u32", "bool"}), value);
        }
        default: {
            const Text value = attribute("value", any({item, item, amount(place), place.inArray ? "index()" : x}));
            place.names.push_back(name);
            return element("u3", value + attribute("if", any({"", "", x})));
        }
        }
    }

    Text overlays(Place& place)
    {
        Text xml;
        const bool mayBeOptional = place.inSized && !place.inZeroFill && m_random.oneIn(2);
        for (i64 left = m_random.between(1, 4), bit = 0; left > 0; --left) {
            const Text x = any(place.names);
            bit += m_random.between(bit > 8 ? -8 : 0, 24);
            Text attributes = attribute("at", m_random.oneIn(5) ? x + " * 8" : std::to_string(bit));
            attributes += attribute("origin", any({"", "", "", "", "here", "start"}));
            attributes += attribute("if", any({"", "", "", x}));
            const u64 form = m_random.below(8);
            if (form == 0) {
                xml += number(attributes + attribute("count", x));
            } else if (form == 1 && place.depth > 0) {
                Place inner = place;
                inner.depth = 1;
                xml += element(structure(inner), attributes);
            } else {
                attributes += attribute("bit-order", any({"", "", "msb", "lsb"}));
                attributes += attribute("optional", mayBeOptional ? "true" : "");
                if (form == 2)
                    place.names.push_back(nextName());
                xml += form == 2 ? element("u3", attributes) : number(attributes);
            }
        }
        return mayBeOptional ? xml + number(attribute("optional", "true")) : xml;
    }

    Text flatMember(const Place& place)
    {
        const Text x = any(place.names);
        switch (m_random.below(12)) {
        case 0:
        case 1:
            return number(attribute("count", amount(place)));
        case 2:
            return number(attribute("if", amount(place) + " &amp; 1"));
        case 3:
            return m_random.oneIn(2) ? "<pad" + attribute("bits", amount(place)) + "/>\n"
                                     : "<align" + attribute("bits", any({"8", "32", "3"})) + "/>\n";
        case 4: {
            const Text size = attribute("size", amount(place));
            return element(any({"bytes", "string"}), size);
        }
        case 5:
            return element("string", attribute("terminator", place.inZeroFill ? "" : any({"", "10"})));
        case 6: {
            const Text count = attribute("count", any({"", "5"}));
            return element(any({"uint", "int"}), attribute("bits", x + " * 4 + 1") + count);
        }
        case 7:
            return element("u3", attribute(any({"valid", "until"}), nextName() + " != 5"));
        case 8:
            return place.inArray || place.inZeroFill || !place.inSized ? number({}) : checksum(false);
        default:
            return number({});
        }
    }

    Text nestedMember(Place& place)
    {
        Place inner = place;
        switch (m_random.below(place.inZeroFill ? 4 : 6)) {
        case 0: {
            const Text type = structure(inner, "<element name=\"lead\" type=\"u2\"/>\n");
            place.names.push_back(nextName() + ".lead");
            return element(type, attribute("if", any({"", inner.names.back()})));
        }
        case 1: {
            inner.inArray = true;
            const Text type = structure(inner, "<element name=\"lead\" type=\"u2\"/>\n");
            return element(type, m_random.oneIn(2) ? attribute("count", '(' + amount(place) + ") % 4")
                                                   : attribute("until", nextName() + ".lead > 1"));
        }
        case 2:
        case 3:
            return choice(place, {}, {});
        default: {
            const Text length = nextName();
            const Text xml = element(any({"u8", "u10"}), {});
            const Text size = attribute("size", any({length, length + " * 2", length + " - 3", "120"}));
            inner.inSized = true;
            inner.inZeroFill = m_random.oneIn(4);
            const Text fill = attribute("fill", inner.inZeroFill ? "zero" : "");
            return xml +
                   (m_random.oneIn(2) ? choice(inner, size, fill) : element(structure(inner, {}, true), size + fill));
        }
        }
    }

    Text choice(Place& place, const Text& size, const Text& fill)
    {
        const Text name = 'e' + std::to_string(m_names++);
        Place inner = place;
        const Text count = attribute("count", m_random.oneIn(6) ? "2" : "");
        inner.inArray |= !count.empty();
        Text xml =
            "<switch" + attribute("name", name) + attribute("on", any(place.names)) + size + fill + count + ">\n";
        for (const char* values : {"0", "1, 3", "2..6"}) {
            const Text type = structure(inner, "<element name=\"lead\" type=\"u3\"/>\n", !size.empty());
            xml += "<case" + attribute("value", values) + attribute("type", type) + "/>\n";
        }
        if (count.empty())
            place.names.push_back(name + ".lead");
        if (m_random.oneIn(2))
            xml += "<default" + attribute("type", size.empty() ? "" : any({"", "bytes", "string"})) + "/>\n";
        return xml + "</switch>\n";
    }

    generate::Random m_random;
    Text m_structures;
    u32 m_names = 0;
};

} // namespace

std::string randomSchema(u64 seed)
{
    return SchemaMaker(seed).make();
}

} // namespace unspool
