#pragma once

#include "app/document/QueryRunner.h"
#include "tests/app/plots/Telemetry.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/plots/PlotPanel.h"
#include "widgets/statistics/Histogram.h"
#include "widgets/statistics/StatisticsPanel.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>
#include <QThread>

#include <future>

namespace unspool {

/// What a user does with the plot and statistics panels.
class PlotsFixture : public WindowFixture {
protected:
    PlotPanel& plots() const { return find<PlotPanel>(); }
    PlotChart& chart(size_t plot = 0) const { return plots().chart(plot); }
    StatisticsPanel& statistics() const { return find<StatisticsPanel>(); }

    void enter(QLineEdit& line, const QString& text) const
    {
        line.setFocus();
        line.selectAll();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
        settle();
    }

    void plot(const QString& term) const
    {
        emit inspection().terms.plotRequested(term);
        settle();
    }

    void sumUp(const QString& term) const
    {
        emit inspection().terms.statisticsRequested(term);
        settle();
    }

    void filter(const QString& text) const
    {
        inspection().filter.request(text);
        settle();
    }

    void toggleRaw(const QWidget& panel) const
    {
        QTest::mouseClick(panel.findChild<QCheckBox*>(), Qt::LeftButton);
        settle();
    }

    u64 matches() const
    {
        const auto& packets = inspection().filter.packets();
        return packets ? packets->count() : telemetry::kPackets;
    }

    void choose(size_t plot, const QString& title) const
    {
        for (QAction* action : plots().frames().at(plot)->findChildren<QAction*>()) {
            if (action->text().remove('&') == title) {
                action->trigger();
                return settle();
            }
        }
        QFAIL(qPrintable("There is no choice " + title));
    }

    QPoint pointOf(double x, double y, size_t plot = 0) const
    {
        const Projection place = chart(plot).projection();
        return QPointF(place.pixelOfX(x), place.pixelOfY(y)).toPoint();
    }

    void clickAt(double x, double y, size_t plot = 0) const
    {
        QTest::mouseClick(&chart(plot), Qt::LeftButton, {}, pointOf(x, y, plot));
        settle();
    }

    static void moveMouse(QWidget& widget, const QPointF& point, Qt::MouseButtons buttons = {})
    {
        QMouseEvent event(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, buttons, {});
        QApplication::sendEvent(&widget, &event);
    }

    void drag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers keys = {}) const
    {
        QTest::mousePress(&chart(), Qt::LeftButton, keys, from);
        moveMouse(chart(), to, Qt::LeftButton);
        QTest::mouseRelease(&chart(), Qt::LeftButton, keys, to);
        settle();
    }

    void turnWheel(const QPointF& point, int notches, size_t plot = 0) const
    {
        QWheelEvent event(point, chart(plot).mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&chart(plot), &event);
    }

    /// How many pixels in a square have much more of one primary colour than of another: blue, unless `yellow`.
    static int inked(const QImage& image, const QPoint& centre, int radius, bool yellow = false)
    {
        int count = 0;
        for (int x = centre.x() - radius; x <= centre.x() + radius; ++x) {
            for (int y = centre.y() - radius; y <= centre.y() + radius; ++y) {
                const QColor color = image.pixelColor(x, y);
                count += (color.blue() - color.red()) * (yellow ? -1 : 1) > 120 ? 1 : 0;
            }
        }
        return count;
    }

    /// Compares every column with a plain loop over the packets for which `y` has a value.
    void verifyColumns(const std::function<std::optional<double>(int)>& y, size_t plot = 0, size_t series = 0) const
    {
        QVERIFY(chart(plot).data() && !chart(plot).isFaded());
        const PlotData& data = *chart(plot).data();
        std::vector<Extent> expected(data.x.cells);
        for (int i = 0; i < telemetry::kPackets; ++i) {
            const double cell = std::floor((i - data.x.begin) * (data.x.cells / (data.x.end - data.x.begin)));
            if (const std::optional<double> value = y(i); value && cell >= 0 && cell < data.x.cells) {
                Extent& extent = expected[static_cast<size_t>(cell)];
                extent = {std::min(extent.low, *value), std::max(extent.high, *value)};
            }
        }
        QCOMPARE(data.cells.at(series).size(), expected.size());
        for (size_t cell = 0; cell < expected.size(); ++cell) {
            QCOMPARE(data.cells[series][cell].low, expected[cell].low);
            QCOMPARE(data.cells[series][cell].high, expected[cell].high);
        }
    }

    static double volts(int i) { return telemetry::rawVolts(i) * 0.01; }

    /// The cells of the statistics' line that starts with a name, as Copy gives them.
    QString figure(const QString& name) const
    {
        clickButton("Copy");
        for (const QString& line : QApplication::clipboard()->text().split('\n')) {
            if (line.startsWith(name + '\t'))
                return line.section('\t', 1).replace('\t', '|');
        }
        return "(no such line)";
    }

    void clickLink(const QString& text) const
    {
        auto* browser = statistics().findChild<QTextBrowser*>();
        QTextCursor cursor = browser->document()->find(text);
        QVERIFY2(!cursor.isNull(), qPrintable(text));
        cursor.setPosition(cursor.selectionStart() + 1);
        browser->setTextCursor(cursor);
        QTest::mouseClick(browser->viewport(), Qt::LeftButton, {}, browser->cursorRect().center());
        settle();
    }

    void clickBin(int bin) const
    {
        QTest::mouseClick(&find<Histogram>(), Qt::LeftButton, {}, find<Histogram>().columnOf(bin).center().toPoint());
        settle();
    }

    /// Every other question waits for as long as this one exists.
    std::unique_ptr<QueryRunner> occupyDecoder() const
    {
        auto runner = std::make_unique<QueryRunner>(document());
        const auto begun = std::make_shared<std::promise<void>>();
        const std::future<void> turn = begun->get_future();
        runner->start([begun](const QueryRunner::Context& context) {
            begun->set_value();
            while (!context.job.stop().stop_requested())
                QThread::msleep(5);
        });
        turn.wait();
        return runner;
    }
};

} // namespace unspool
