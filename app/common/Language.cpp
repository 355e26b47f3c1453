#include "app/common/Language.h"

#include "decoder/base/Message.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>
#include <memory>

namespace unspool {
namespace {

constexpr const char* kFolder = ":/translations";
constexpr const char* kEnglish = "en";
/// The object name of the translators that installLanguage() owns.
constexpr const char* kOwned = "language";

/// The default locale as it was before any language was chosen.
const QLocale& usersLocale()
{
    static const QLocale locale;
    return locale;
}

/// LANGUAGE alone names a language, and says nothing of its numbers.
bool hasLocaleForNumbers()
{
    for (const char* variable : {"LC_ALL", "LC_NUMERIC", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return QLocale(qEnvironmentVariable(variable)).language() != QLocale::C;
    }
    return false;
}

void install(const QString& file, const QString& folder)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    translator->setObjectName(kOwned);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator.release());
}

} // namespace

QStringList languages()
{
    QStringList names;
    for (const QFileInfo& file : QDir(kFolder).entryInfoList({"unspool_*.qm"}))
        names << file.baseName().section('_', 1);
    return names;
}

QString languageFor(const QStringList& wanted)
{
    const QStringList builtIn = languages();
    QStringList passed;
    for (const QString& name : wanted) {
        // The "zh" of "zh_TW:zh" does not ask for another script.
        if (passed.contains(name))
            continue;
        const QLocale locale(name);
        for (const QString& each : builtIn) {
            if (QLocale(each).language() == locale.language() && QLocale(each).script() == locale.script())
                return each;
        }
        passed << QLocale::languageToCode(locale.language());
    }
    return kEnglish;
}

QString resolveLanguage(const QString& chosen)
{
    if (languages().contains(chosen))
        return chosen;
    // Scripts set this to get English, whatever LANGUAGE says.
    if (const QByteArray all = qgetenv("LC_ALL"); all == "C" || all == "POSIX")
        return kEnglish;
    // Qt reads it too, but turns a bare "zh" into "zh-CN".
    const QStringList listed = qEnvironmentVariable("LANGUAGE").split(':', Qt::SkipEmptyParts);
    return languageFor(listed.isEmpty() ? usersLocale().uiLanguages() : listed);
}

void installLanguage(const QString& chosen)
{
    // Qt hands the user's locale to the C library, where a decimal comma would reach schemas and exports.
    std::setlocale(LC_NUMERIC, "C");

    const QString language = resolveLanguage(chosen);
    // In a German sentence 1,234 is not a thousand, and a locale's units are words of its language.
    const bool overridden = language == chosen && usersLocale().language() != QLocale(language).language();
    const bool onlyNamed = language != kEnglish && !hasLocaleForNumbers();
    QLocale::setDefault(overridden || onlyNamed ? QLocale(language) : usersLocale());

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(kOwned, Qt::FindDirectChildrenOnly));
    install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("unspool_" + language, kFolder);
    application->setProperty(kOwned, language);
}

QString installedLanguage()
{
    return QCoreApplication::instance()->property(kOwned).toString();
}

std::string installedTranslation(const SourceText& source)
{
    return QCoreApplication::translate(source.context, source.text).toStdString();
}

QString inUserLanguage(const Message& message)
{
    return QString::fromStdString(message.text(installedTranslation));
}

} // namespace unspool
