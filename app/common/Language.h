#pragma once

#include <QStringList>

namespace unspool {

class Message;
struct SourceText;

/// The languages that are built in, by names such as "en" and "zh_CN".
QStringList languages();
/// The first of a user's languages that is built in, whatever its country; else English.
QString languageFor(const QStringList& wanted);
/// The language of the locale, unless `chosen` is one of languages().
QString resolveLanguage(const QString& chosen);

/// Loads the translation for resolveLanguage(), and Qt's own, in place of any before. Call it once the application
/// exists, and while no other thread formats numbers.
void installLanguage(const QString& chosen = {});
QString installedLanguage();

/// A Message::Translator.
std::string installedTranslation(const SourceText& source);
/// A message of the decoder in the installed language.
QString inUserLanguage(const Message& message);

} // namespace unspool
