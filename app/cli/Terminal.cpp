#include "app/cli/Terminal.h"

#include "app/cli/Command.h"
#include "decoder/platform/Console.h"
#include "decoder/platform/OutputFile.h"

#include <QLocale>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <cstdio>

namespace unspool::cli {
namespace {

constexpr const char* kEraseLine = "\r\033[K";

/// With three digits that count, and never with an exponent.
QString rounded(double value)
{
    return QLocale().toString(value, 'f', value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2);
}

} // namespace

void print(const QString& text)
{
    static OutputFile output("-");
    output.write(text.toStdString());
}

void tell(const QString& line)
{
    std::fputs(qUtf8Printable(line + '\n'), stderr);
}

qsizetype columnsOf(const QString& text)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    qsizetype columns = 0;
    for (qsizetype at = 0; at < text.size(); at = letters.toNextBoundary()) {
        const char16_t code = text[at].unicode();
        const bool isWide = (code >= 0x2E80 && code <= 0xA4CF) || (code >= 0xAC00 && code <= 0xD7A3) ||
                            (code >= 0xFF01 && code <= 0xFF60) || QChar::isHighSurrogate(code);
        columns += isWide ? 2 : 1;
    }
    return columns;
}

QString table(const QList<QStringList>& rows, int leftColumns)
{
    QList<qsizetype> widths(rows.isEmpty() ? 0 : rows.front().size());
    const auto alignedCells = [&](const QStringList& row) { return row.size() - (row.size() < widths.size() ? 1 : 0); };
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < alignedCells(row); ++column)
            widths[column] = std::max(widths[column], columnsOf(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const qsizetype width = column < alignedCells(row) ? widths[column] : 0;
            const QString padding(std::max<qsizetype>(width - columnsOf(row[column]), 0), ' ');
            text += "  " + (column < leftColumns ? row[column] + padding : padding + row[column]);
        }
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

QString countText(u64 count)
{
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString sizeText(u64 bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes));
}

QString secondsText(double seconds)
{
    return seconds >= 1 ? Cli::tr("%1 s").arg(rounded(seconds)) : Cli::tr("%1 ms").arg(rounded(seconds * 1e3));
}

QString rateText(double bytesPerSecond)
{
    return bytesPerSecond >= 1e9 ? Cli::tr("%1 GB/s").arg(rounded(bytesPerSecond / 1e9))
                                 : Cli::tr("%1 MB/s").arg(rounded(bytesPerSecond / 1e6));
}

ProgressLine::ProgressLine(bool wanted) : m_shown(wanted && canShowProgress())
{
    m_clock.start();
}

ProgressLine::~ProgressLine()
{
    if (m_drawn)
        std::fputs(kEraseLine, stderr);
}

void ProgressLine::show(const QString& text)
{
    m_drawn = m_shown;
    if (m_shown)
        std::fputs(qUtf8Printable(kEraseLine + text), stderr);
}

void ProgressLine::showBytes(u64 done, u64 total)
{
    const qint64 now = m_clock.elapsed();
    if (!m_shown || now < m_nextMilliseconds || total == 0)
        return;
    m_nextMilliseconds = now + 100;
    const auto bytes = static_cast<double>(std::min(done, total));
    show(Cli::tr("%1% of %2, %3")
             .arg(static_cast<int>(100 * bytes / static_cast<double>(total)))
             .arg(sizeText(total), rateText(1e3 * bytes / static_cast<double>(now))));
}

} // namespace unspool::cli
