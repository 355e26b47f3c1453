#include "tests/decoder/xtce/Sample.h"

#include "decoder/schema/convert/Convert.h"
#include "tests/decoder/export/JsonLinesExport.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace unspool::sample {

QString tag(const QString& name, const QString& content, const QString& attributes)
{
    return QString("<%1 %2>%3</%1>").arg(name, attributes, content);
}

QString telemetry(const QString& types, const QString& parameters, const QString& containers)
{
    QString allTypes = types + "<IntegerParameterType name='i8'><IntegerDataEncoding encoding='twosComplement'/>"
                               "</IntegerParameterType>"
                               "<FloatParameterType name='f32'><FloatDataEncoding/></FloatParameterType>";
    for (const int bits : {4, 8, 16, 64})
        allTypes += tag("IntegerParameterType", QString("<IntegerDataEncoding sizeInBits='%1'/>").arg(bits),
                        QString("name='u%1'").arg(bits));
    QString set;
    for (const QString& parameter : parameters.split(' ', Qt::SkipEmptyParts)) {
        const QString type = parameter.section(':', -1);
        const QString initial = type.contains('=') ? QString("initialValue='%1'").arg(type.section('=', 1)) : "";
        set += QString("<Parameter name='%1' parameterTypeRef='%2' %3/>")
                   .arg(parameter.section(':', 0, -2), type.section('=', 0, 0), initial);
    }
    return tag("TelemetryMetaData",
               tag("ParameterTypeSet", allTypes) + tag("ParameterSet", set) + tag("ContainerSet", containers));
}

QString schema(const QString& types, const QString& parameters, const QString& containers)
{
    return tag("SpaceSystem", telemetry(types, parameters, containers), "name='S'");
}

QString single(const QString& type, const QString& earlier)
{
    const QString parameters = earlier + " v:T";
    return schema(type, parameters, container("P", entries(QString(parameters).remove(QRegularExpression(":\\S+")))));
}

QString entries(const QString& names)
{
    QString xml;
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts))
        xml += entry(name, {});
    return xml;
}

QString entry(const QString& name, const QString& content)
{
    return tag("ParameterRefEntry", content, QString("parameterRef='%1'").arg(name));
}

QString include(const QString& container, const QString& content)
{
    return tag("ContainerRefEntry", content, QString("containerRef='%1'").arg(container));
}

QString container(const QString& name, const QString& entryList, const QString& attributes)
{
    return tag("SequenceContainer", tag("EntryList", entryList), QString("name='%1' %2").arg(name, attributes));
}

QString child(const QString& name, const QString& base, const QString& criteria, const QString& entryList,
              const QString& attributes)
{
    const QString restriction = criteria.isEmpty() ? QString() : tag("RestrictionCriteria", criteria);
    return tag("SequenceContainer",
               tag("EntryList", entryList) + tag("BaseContainer", restriction, QString("containerRef='%1'").arg(base)),
               QString("name='%1' %2").arg(name, attributes));
}

QString compare(const QString& parameter, const QString& op, const QString& value, const QString& attributes)
{
    return QString("<Comparison parameterRef='%1' comparisonOperator='%2' value='%3' %4/>")
        .arg(parameter, op.toHtmlEscaped(), value, attributes);
}

QString fixed(qint64 value)
{
    return tag("FixedValue", QString::number(value));
}

QString dynamic(const QString& parameter, const QString& adjustment)
{
    return tag("DynamicValue",
               QString("<ParameterInstanceRef parameterRef='%1'/><LinearAdjustment %2/>").arg(parameter, adjustment));
}

XtceOptions ownLayout()
{
    return {.framing = XtceOptions::Framing::Layout};
}

XtceOptions fixedLength(u32 bytes)
{
    return {.framing = XtceOptions::Framing::Fixed, .fixedLength = bytes};
}

LoadedSchema load(const QString& xml, const XtceOptions& options)
{
    return parseSchema(xml.toStdString(), "sample.xml", options);
}

QString diagnostics(const QString& xml, const XtceOptions& options)
{
    QStringList lines;
    for (const Diagnostic& diagnostic : load(xml, options).diagnostics) {
        lines += QString("%1: %2: %3")
                     .arg(diagnostic.line)
                     .arg(diagnostic.severity == Severity::Error ? "error" : "warning",
                          QString::fromStdString(diagnostic.message.text()).replace('"', '\''));
    }
    return lines.join('\n');
}

DecodeResult decode(const std::shared_ptr<const Layout>& layout, const QByteArray& bytes, DecodeOptions options)
{
    if (options.backend == Backend::Auto)
        options.backend = Backend::Single;
    const std::span span(reinterpret_cast<const u8*>(bytes.data()), static_cast<std::size_t>(bytes.size()));
    return Decoder().decode(compilePlan(layout), Stream::fromBytes(span), options);
}

namespace {

QString exported(const std::shared_ptr<const Layout>& layout, const QString& hex, Values values)
{
    QByteArray output;
    JsonLinesExport writer(layout, values == Values::Raw, [&](std::string_view text) {
        output.append(text.data(), static_cast<qsizetype>(text.size()));
    });
    decode(layout, QByteArray::fromHex(hex.toLatin1()), {.consumer = &writer});

    static const QRegularExpression form("^.*?'kind':'(.*?)','fields':(.*?)(?:,'problems':\\['(.*)'\\])?\\}$");
    QStringList lines;
    for (QString line : QString::fromUtf8(output).split('\n', Qt::SkipEmptyParts)) {
        const bool isJson = QJsonDocument::fromJson(line.toUtf8()).isObject();
        lines += isJson ? line.replace('"', '\'').replace(form, "\\1 \\2 \\3").trimmed() : "not JSON: " + line;
    }
    return lines.join(" | ");
}

} // namespace

QString packets(const QString& xml, const QString& hex, const XtceOptions& options, Values values)
{
    const LoadedSchema loaded = load(xml, options);
    const std::shared_ptr<const Layout>& layout = loaded.layout;
    if (!layout)
        return diagnostics(xml, options);
    const QString lines = exported(layout, hex, values);

    // What converts without a word must decode the same, so each sample tests that too.
    const ConvertedSchema converted = convertToNative(loaded);
    if (!converted.diagnostics.empty())
        return lines;
    const std::shared_ptr<const Layout> native = parseSchema(converted.text.value_or(""), "converted.xml").layout;
    const QString again = native ? exported(native, hex, values) : "nothing";
    if (again != lines)
        qWarning("%s\nXTCE: %s\nConverted: %s", converted.text.value_or("").c_str(), qPrintable(lines),
                 qPrintable(again));
    return again == lines ? lines : "converted: " + again;
}

QString values(const QString& type, const QString& hex, Values values)
{
    return packets(single(type), hex, ownLayout(), values)
        .remove("P {'v':")
        .remove(QRegularExpression("\\}(?= \\| |$)"));
}

} // namespace unspool::sample
