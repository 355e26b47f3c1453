#pragma once

#include <QLocale>
#include <QString>

namespace unspool {

class Message;

/// Loads the built-in translation for a locale, and Qt's own, where there are any. Call it once the application exists.
void installLanguage(const QLocale& locale = {});

/// A message of the decoder in the installed language.
QString inUserLanguage(const Message& message);

} // namespace unspool
