#include "app/files/ProjectKeeper.h"
#include "app/reference/ReferenceController.h"
#include "tests/app/plots/PlotsFixture.h"
#include "widgets/reference/ReferencePanel.h"

#include <QDir>
#include <QLabel>

using namespace unspool;

/// A second recording beside the stream.
class ReferenceTest : public PlotsFixture {
    Q_OBJECT

    ReferencePanel& panel() const { return find<ReferencePanel>(); }

    void compareWith(const QString& file) const
    {
        find<ReferenceController>().open({file});
        showPanel(&panel());
        settle();
    }

    /// The time is the serial. Today has 1, 2 and 3 V from 1000 s on; yesterday 5 to 8 V from 100 s on, and samples.
    void openBoth()
    {
        open(sample::ping(1000, 100) + sample::ping(1010, 200) + sample::ping(1020, 300));
        document().setTime({"serial"});
        plot("volts");
        compareWith(sample::write(path("yesterday.bin"), sample::ping(100, 500) + sample::ping(110, 600) +
                                                             sample::samples(3) + sample::ping(120, 700) +
                                                             sample::ping(130, 800)));
    }

    QString row(const QString& name) const
    {
        const QAbstractItemModel& model = panel().model();
        const QModelIndex found =
            model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
        QStringList cells;
        for (int column = 1; column < model.columnCount(); ++column)
            cells << found.siblingAtColumn(column).data().toString();
        return cells.join('|');
    }

    /// The reference's points, with x to the nearest 10.
    QString overlay() const
    {
        const PlotData& data = *chart().data();
        QStringList points;
        for (const std::vector<Extent>& cells : data.referenceCells) {
            for (u32 i = 0; i < cells.size(); ++i) {
                if (!cells[i].empty())
                    points << QString("%1:%2").arg(std::round(middleOf(data.x, i) / 10) * 10).arg(cells[i].low);
            }
        }
        return points.join(' ');
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    void itIsDrawnByStartOrByTime()
    {
        openBoth();
        QCOMPARE(overlay(), "1000:5 1010:6 1020:7 1030:8");
        panel().setAlignment(ReferencePanel::Alignment::Time);
        settle();
        QCOMPARE(overlay(), "100:5 110:6 120:7 130:8");
        filter("volts < 6.5");
        QCOMPARE(overlay(), "100:5 110:6");
        compareWith(path("missing.bin"));
        QCOMPARE(overlay(), "");
        QVERIFY(panel().findChild<QLabel*>("error")->text().contains("missing.bin"));
    }

    void figuresStandSideBySideAndFollowAnEdit()
    {
        openBoth();
        QCOMPARE(row("Mean"), "2 V|6.5 V|-4.5 V");
        QCOMPARE(row("Ping"), "3|4|-1");
        QCOMPARE(row("Samples"), "0|1|-1");
        QCOMPARE(row("Gaps"), "0|0|");
        filter("volts in {3..5}");
        QCOMPARE(row("Maximum"), "3 V|5 V|-2 V");
        filter("");
        sample::write(path("schema.xml"), sample::schema().replace("0.01", "0.1"));
        QTRY_COMPARE(row("Mean"), "20 V|65 V|-45 V");
    }

    void aProjectKeepsItAndMovesWithIt()
    {
        openBoth();
        panel().setAlignment(ReferencePanel::Alignment::Time);
        QVERIFY(!find<ProjectKeeper>().saveAs(path("yesterday.bin")));
        QVERIFY(find<ProjectKeeper>().saveAs(path("both.unspool")));
        restart();
        QVERIFY(QDir().mkdir(path("moved")));
        for (const QString name : {"both.unspool", "schema.xml", "stream.bin", "yesterday.bin"})
            QVERIFY(QFile::rename(path(name), path("moved/" + name)));
        window().open({path("moved/both.unspool")});
        settle();
        QCOMPARE(overlay(), "100:5 110:6 120:7 130:8");
    }
};

QTEST_MAIN(ReferenceTest)
#include "ReferenceTest.moc"
