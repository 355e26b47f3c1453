#include "widgets/common/Wording.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

namespace unspool {

QString translated(const Message& message)
{
    // Messages name the command line's options in brackets, so that the window can leave them out.
    static const QRegularExpression option(QStringLiteral(" ?[(\uFF08]--[^)\uFF09]*[)\uFF09]"));
    return QString::fromStdString(message.text([](const SourceText& source) {
        return QCoreApplication::translate(source.context, source.text).remove(option).toStdString();
    }));
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>");
}

QString countText(u64 count)
{
    // The C locale, which servers have, knows no groups.
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return locale.toString(qulonglong{count});
}

QString sizeText(u64 bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1);
}

QString rateText(double bytesPerSecond)
{
    if (bytesPerSecond >= 1e9)
        return QCoreApplication::translate("Wording", "%L1 GB/s").arg(bytesPerSecond / 1e9, 0, 'f', 1);
    if (bytesPerSecond >= 1e6)
        return QCoreApplication::translate("Wording", "%L1 MB/s").arg(bytesPerSecond / 1e6, 0, 'f', 1);
    if (bytesPerSecond >= 1e3)
        return QCoreApplication::translate("Wording", "%L1 kB/s").arg(bytesPerSecond / 1e3, 0, 'f', 1);
    return QCoreApplication::translate("Wording", "%L1 B/s").arg(bytesPerSecond, 0, 'f', 1);
}

QString durationText(double seconds)
{
    if (seconds >= 1)
        return QCoreApplication::translate("Wording", "%L1 s").arg(seconds, 0, 'f', 2);
    return QCoreApplication::translate("Wording", "%L1 ms").arg(seconds * 1e3, 0, 'f', seconds < 0.01 ? 1 : 0);
}

QString problemsText(Problems problems)
{
    QStringList names;
    for (u32 i = 0; i < kProblemCount; ++i) {
        if ((problems & bitOf(static_cast<Problem>(i))) != 0)
            names << QString::fromLatin1(problemName(static_cast<Problem>(i)));
    }
    return names.join(", ");
}

} // namespace unspool
