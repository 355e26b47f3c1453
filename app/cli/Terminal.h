#pragma once

#include "decoder/base/Units.h"

#include <QElapsedTimer>
#include <QStringList>

namespace unspool::cli {

/// Writes to standard output. Throws Error where that fails.
void print(const QString& text);
/// Writes a line to standard error.
void tell(const QString& line);

/// How wide a terminal shows a text: a letter with its accents takes one column, and a Chinese character two.
qsizetype columnsOf(const QString& text);
/// Indented lines with their cells aligned: the first `leftColumns` to the left, the others to the right. The last
/// cell of a row that is shorter than the first row runs on freely.
QString table(const QList<QStringList>& rows, int leftColumns = 2);

QString countText(u64 count);
QString sizeText(u64 bytes);
QString secondsText(double seconds);
QString rateText(double bytesPerSecond);

/// One line on standard error that is redrawn, on a terminal only, and gone when the work ends.
class ProgressLine {
public:
    explicit ProgressLine(bool wanted = true);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    bool isShown() const { return m_shown; }
    void show(const QString& text);
    /// Shows the share and the rate, but not for work that ends at once, nor more often than one can read.
    void showBytes(u64 done, u64 total);

private:
    bool m_shown;
    bool m_drawn = false;
    QElapsedTimer m_clock;
    qint64 m_nextMilliseconds = 200;
};

} // namespace unspool::cli
