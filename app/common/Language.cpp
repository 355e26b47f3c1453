#include "app/common/Language.h"

#include "decoder/base/Message.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <clocale>
#include <memory>

namespace unspool {
namespace {

bool install(const QLocale& locale, const QString& name, const QString& folder)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator.release());
}

} // namespace

void installLanguage(const QLocale& locale)
{
    // Qt hands the user's locale to the C library, where a decimal comma would reach schemas and exports.
    std::setlocale(LC_NUMERIC, "C");
    if (install(locale, "unspool", ":/translations"))
        install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString inUserLanguage(const Message& message)
{
    return QString::fromStdString(message.text([](const SourceText& source) {
        return QCoreApplication::translate(source.context, source.text).toStdString();
    }));
}

} // namespace unspool
