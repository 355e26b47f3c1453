#include "app/storage/Settings.h"

#include "app/document/ReaderOptionsJson.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <algorithm>

namespace unspool {
namespace {

constexpr int kVersion = 1;
constexpr qsizetype kMostRecent = 10;
constexpr qsizetype kMostFilters = 30;

QString optionsKey(const SchemaReader& reader, const QString& schema)
{
    return QString(reader.key) + '/' + QCryptographicHash::hash(schema.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

Settings::Settings()
{
    if (m_store.value("version").toInt() == kVersion)
        return;
    m_store.clear();
    m_store.setValue("version", kVersion);
}

Theme Settings::theme() const
{
    return static_cast<Theme>(std::clamp<int>(m_store.value("theme").toInt(), 0, valueOf(Theme::Dark)));
}

void Settings::setTheme(Theme theme)
{
    m_store.setValue("theme", int{valueOf(theme)});
}

QString Settings::language() const
{
    return m_store.value("language").toString();
}

void Settings::setLanguage(const QString& language)
{
    m_store.setValue("language", language);
}

std::optional<u32> Settings::gpu() const
{
    bool isNumber = false;
    const u32 number = m_store.value("gpu").toUInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

void Settings::setGpu(std::optional<u32> number)
{
    if (number)
        m_store.setValue("gpu", *number);
    else
        m_store.remove("gpu");
}

QByteArray Settings::geometry() const
{
    return m_store.value("geometry").toByteArray();
}

QByteArray Settings::panels() const
{
    return m_store.value("panels").toByteArray();
}

void Settings::setLayout(const QByteArray& geometry, const QByteArray& panels)
{
    m_store.setValue("geometry", geometry);
    m_store.setValue("panels", panels);
}

QString Settings::schemaFolder() const
{
    return m_store.value("schemaFolder").toString();
}

void Settings::setSchemaFolder(const QString& folder)
{
    m_store.setValue("schemaFolder", folder);
}

QString Settings::folder() const
{
    return m_store.value("folder").toString();
}

void Settings::setFolder(const QString& folder)
{
    m_store.setValue("folder", folder);
}

QList<QStringList> Settings::recent() const
{
    QList<QStringList> entries;
    for (qsizetype i = 0; i < kMostRecent; ++i)
        entries << m_store.value(QString("recent/%1").arg(i)).toStringList();
    entries.removeAll(QStringList());
    return entries;
}

void Settings::addRecent(const QStringList& files)
{
    QList<QStringList> entries = recent();
    // A pair takes the place of its halves.
    entries.removeIf([&files](const QStringList& entry) {
        return std::all_of(entry.begin(), entry.end(), [&files](const QString& file) { return files.contains(file); });
    });
    entries.prepend(files);
    clearRecent();
    for (qsizetype i = 0; i < std::min(entries.size(), kMostRecent); ++i)
        m_store.setValue(QString("recent/%1").arg(i), entries[i]);
}

void Settings::clearRecent()
{
    m_store.remove("recent");
}

QStringList Settings::filters() const
{
    return m_store.value("filters").toStringList();
}

void Settings::addFilter(const QString& filter)
{
    QStringList earlier = filters();
    earlier.removeAll(filter);
    earlier.prepend(filter);
    m_store.setValue("filters", earlier.mid(0, kMostFilters));
}

std::optional<ReaderOptions> Settings::readerOptions(const QString& schema) const
{
    for (const SchemaReader* reader : schemaReaders()) {
        if (const QVariant json = m_store.value(optionsKey(*reader, schema)); json.isValid())
            return readerOptionsFrom(*reader, QJsonDocument::fromJson(json.toString().toUtf8()).object(), QDir::root());
    }
    return std::nullopt;
}

void Settings::setReaderOptions(const QString& schema, const ReaderOptions& options)
{
    for (const SchemaReader* reader : schemaReaders()) {
        if (options.reader == reader->key) {
            const QJsonDocument json(toJson(*reader, options, QDir::root()));
            m_store.setValue(optionsKey(*reader, schema), QString::fromUtf8(json.toJson(QJsonDocument::Compact)));
        } else {
            m_store.remove(optionsKey(*reader, schema));
        }
    }
}

} // namespace unspool
