#include "tests/app/window/WindowFixture.h"
#include "widgets/bytes/HexView.h"
#include "widgets/bytes/RasterPanel.h"
#include "widgets/bytes/RasterView.h"
#include "widgets/bytes/ReadoutPanel.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/elements/ElementModel.h"
#include "widgets/guess/GuessDialog.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/schema/ElementDialog.h"
#include "widgets/schema/SchemaEditor.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QTest>

using namespace unspool;

/// From a stream without a schema to one with.
class ByHandTest : public WindowFixture {
    Q_OBJECT

    /// A constant, a big-endian counter, a little-endian float of a half of it, and a constant again.
    static QByteArray records(int count = 600)
    {
        QByteArray all;
        for (int i = 0; i < count; ++i) {
            const float half = static_cast<float>(i) / 2;
            all += QByteArray("\xEB\x90") + static_cast<char>(i >> 8) + static_cast<char>(i) +
                   QByteArray(reinterpret_cast<const char*>(&half), 4) + "ok";
        }
        return all;
    }

    void openBare(const QByteArray& stream)
    {
        sample::write(path("stream.bin"), stream);
        window().open({path("stream.bin")});
        settle();
    }

    static QString valueOf(const QByteArray& bytes, BitRange bits, const QString& title, Readout::Order order)
    {
        const auto stream = Stream::fromBytes({reinterpret_cast<const u8*>(bytes.data()), size_t(bytes.size())});
        for (const Readout& each : readingsOf(*stream, bits)) {
            if (each.title == title && each.order == order)
                return each.value;
        }
        return "none";
    }

    /// Takes the name that the next file dialog suggests.
    void acceptPath()
    {
        QTimer::singleShot(0, &window(), [this] { static_cast<QDialog&>(find<QFileDialog>()).accept(); });
    }

    /// Returns what the form objects.
    QString make(BitRange bits, const QString& name, const QString& type)
    {
        selection().selectBits(bits);
        window().activateWindow();
        press("Ctrl+M");
        auto& dialog = find<ElementDialog>();
        dialog.findChild<QLineEdit*>()->setText(name);
        auto* types = dialog.findChild<QComboBox*>();
        types->setCurrentIndex(types->findText(type, Qt::MatchStartsWith));
        if (document().schemaSource().path().isEmpty())
            acceptPath();
        dialog.accept();
        QString objection = dialog.isVisible() ? find<ElementDialog>().findChildren<QLabel*>().back()->text() : "";
        delete &dialog;
        settle();
        return objection;
    }

private slots:
    void init() { begin(); }
    void cleanup() { end(); }

    // The values are those of Python's struct and datetime.
    void aSelectionReadsAsNumbersTimesAndTexts()
    {
        using enum Readout::Order;
        const QByteArray bytes = QByteArray::fromHex("c0490fdb 0000018f85ab7c3a 5a00fc00");
        const BitRange four = BitRange::ofBytes(0, 4);
        QCOMPARE(valueOf(bytes, four, "u32", Big), "3226013659");
        QCOMPARE(valueOf(bytes, four, "i32", Little), "-619755072");
        QCOMPARE(valueOf(bytes, four, "f32", Big), "-3.1415927");
        QCOMPARE(valueOf(bytes, four, "signmag", Big), "-1078530011");
        QCOMPARE(valueOf(bytes, four, "u32 s, 1900", Big), "2002-03-25T02:54:19.000Z");
        QCOMPARE(valueOf(bytes, four, "u16", Big), "none");
        QCOMPARE(valueOf(bytes, BitRange::ofBytes(4, 8), "u64 ms, UNIX", Big), "2024-05-17T08:29:19.290Z");
        QCOMPARE(valueOf(bytes, BitRange::ofBytes(12, 4), "utf-16", Little), "Zü");
        QCOMPARE(valueOf(bytes, {4, 12}, "u12", Big), "73");
        // One byte stands for all that starts with it, as far as the stream goes.
        QCOMPARE(valueOf(bytes, BitRange::ofBytes(14, 1), "i16", Big), "-1024");
        QCOMPARE(valueOf(bytes, BitRange::ofBytes(14, 1), "u24", Big), "none");
    }

    void everyWidthAtEveryBitCanBeRead()
    {
        const QByteArray ones(40, '\xFF');
        for (u64 count = 1; count <= 80; ++count) {
            const u64 width = count > 64 ? 64 : count;
            const auto order = width > 8 ? Readout::Order::Little : Readout::Order::Either;
            const BitRange bits{count * 3 % 8, count, count % 2 == 0};
            QCOMPARE(valueOf(ones, bits, QString("u%1").arg(width), order), QString::number(lowMask(u32(width))));
        }
    }

    void withoutASchemaTheBytesTakeTheRoom()
    {
        openBare(records());
        QVERIFY(!packetPanel().isVisible());
        QVERIFY(find<RasterView>().isVisible() && find<ReadoutPanel>().isVisible());
        QVERIFY(find<HexView>().height() > window().height() / 2);

        open(sample::damaged());
        QVERIFY(packetPanel().isVisible() && find<HexView>().isVisible());
        QVERIFY(!find<RasterView>().isVisible() && !find<ReadoutPanel>().isVisible());
    }

    void theRasterShowsHowOftenEachBitChanges()
    {
        openBare(records());
        auto& raster = find<RasterView>();
        find<RasterPanel>().setSetup({.showsBits = true, .rowBits = 80, .zoom = 4});
        const std::vector<double> rates = raster.changeRates();
        // Of the 255 steps from row 0 on, bit n of the counter changes in every 2^n-th.
        QCOMPARE(rates[31], 1.0);
        QCOMPARE(rates[30], 127.0 / 255);
        QCOMPARE(rates[24], 1.0 / 255);
        QCOMPARE(*std::max_element(rates.begin(), rates.begin() + 24), 0.0);

        const QImage picture = raster.viewport()->grab().toImage();
        QCOMPARE(picture.pixelColor(raster.placeOf(5, 31) + QPoint(1, 1)), QColor(Qt::white));
        QCOMPARE(picture.pixelColor(raster.placeOf(5, 30) + QPoint(1, 1)), QColor(Qt::black));

        QTest::mousePress(raster.viewport(), Qt::LeftButton, {}, raster.placeOf(5, 20));
        QTest::mouseMove(raster.viewport(), raster.placeOf(5, 31));
        QTest::mouseRelease(raster.viewport(), Qt::LeftButton, {}, raster.placeOf(5, 31));
        QCOMPARE(selection().bits(), (BitRange{5 * 80 + 20, 12}));
        QCOMPARE(find<ReadoutPanel>().readings().front().value, "5");
    }

    void theRasterHasARowForEachListedPacket()
    {
        open(records(), "<schema><packet><element name='sync' type='u16'/><element name='n' type='u16'/>"
                        "<element name='rest' type='bytes' size='6'/></packet></schema>");
        showPanel(&find<RasterPanel>());
        inspection().presentation.setFilter("n % 2 == 1");
        settle();
        QCOMPARE(find<RasterView>().lineCount(), 300U);
        QCOMPARE(find<RasterView>().changeRates()[31], 0.0);
        QCOMPARE(find<RasterView>().changeRates()[30], 1.0);
    }

    void elementsAreMadeOneByOne()
    {
        openBare("xyz" + records());
        find<RasterPanel>().setSetup({.rowBits = 80, .skippedBits = 24});
        QCOMPARE(make(BitRange::ofBytes(3 + 70 + 4, 4), "half", "f32, little"), "");
        QCOMPARE(document().index()->packets, 600U);
        QCOMPARE(make(BitRange::ofBytes(3 + 70 + 2, 2), "half", "u16, big"),
                 "The structure already has a member named half.");
        QCOMPARE(make(BitRange::ofBytes(3 + 70 + 9, 1), "wide", "u16, big"),
                 "An element of this type would not lie inside one packet.");
        QCOMPARE(make(BitRange::ofBytes(3 + 70 + 2, 2), "count", "u16, big"), "");
        QCOMPARE(make(BitRange::ofBytes(3 + 70 + 8, 2), "word", "utf-8"), "");
        QCOMPARE(make({8 * (3 + 70) + 4, 4}, "nibble", "u4"), "");
        QCOMPARE(document().schemaSource().text().section("<packet>\n", 1).section("  </packet>", 0, 0),
                 R"(    <element name="data" type="bytes" size="2"/>
    <element name="count" type="u16" endian="big"/>
    <element name="half" type="f32" endian="little"/>
    <element name="word" type="string" size="2"/>
    <element name="nibble" type="u4" bit-order="msb" at="4"/>
)");
        goTo("599");
        QCOMPARE(elementText("half", ElementModel::ValueColumn), "299.5");
        QCOMPARE(elementText("nibble", ElementModel::ValueColumn), "11");
        find<SchemaEditor>().undo();
        QVERIFY(!document().schemaSource().text().contains("nibble"));
    }

    void anElementInAPayloadLeavesShorterPacketsAsTheyAre_data()
    {
        QTest::addColumn<QByteArray>("payload");
        QTest::newRow("bytes") << QByteArray("<element name='body' type='bytes' size='n'/>");
        QTest::newRow("default") << QByteArray(
            "<switch name='body' on='n' size='n'><!-- </x> --><default type='bytes'></default></switch>");
    }

    void anElementInAPayloadLeavesShorterPacketsAsTheyAre()
    {
        QFETCH(QByteArray, payload);
        open(QByteArray::fromHex("04 aabb0102  01 cc  05 aabb0304ff"),
             "<schema><structure name='Body'/><packet><element name='n' type='u8'/>" + payload + "</packet></schema>");
        QCOMPARE(make(BitRange::ofBytes(3, 2), "level", "u16, big"), "");
        QCOMPARE(make(BitRange::ofBytes(1, 1), "first", "u8"), "");
        QCOMPARE(document().index()->packets, 3U);
        QCOMPARE(document().index()->marked + document().index()->gaps, 0U);
        goTo("2");
        QCOMPARE(elementText("body.level", ElementModel::ValueColumn), "772");
        goTo("1");
        QCOMPARE(elementText("body.first", ElementModel::ValueColumn), "204");
        QVERIFY(!selection().packet()->find(u"body.level"));
    }

    void aCarriersUnitsBecomeThePackets()
    {
        openBare(QByteArray("(1.000000) can0 123#11220102\n(2.000000) can0 123#33\n").repeated(20));
        QCOMPARE(make(BitRange::ofBytes(2, 2), "level", "u16, big"), "");
        QCOMPARE(document().index()->packets, 40U);
        QCOMPARE(document().index()->marked + document().index()->gaps, 0U);
        goTo("38");
        QCOMPARE(elementText("level", ElementModel::ValueColumn), "258");
    }

    void anExampleIsGuessedAndEnterTakesIt()
    {
        QRandomGenerator random(1);
        QByteArray packets;
        for (int i = 0; i < 400; ++i) {
            packets += QByteArray("\x47\x01\x00", 3) + static_cast<char>(0x10 | (i & 15));
            for (int byte = 0; byte < 184; ++byte)
                packets += static_cast<char>(random.generate());
        }
        openBare(packets);
        press("Ctrl+Shift+G");
        settle();
        QVERIFY(find<GuessDialog>().chosen() != nullptr && !find<GuessDialog>().chosen()->path.empty());
        QTest::keyClick(&find<GuessDialog>(), Qt::Key_Return);
        settle();
        QCOMPARE(document().schemaSource().path(), ":/schemas/mpegts.xml");
    }

    void aGuessIsTakenAsANewSchema()
    {
        openBare(records(3000));
        clickButton("Guess a Schema…");
        settle();
        auto& dialog = find<GuessDialog>();
        QVERIFY(dialog.chosen() != nullptr && dialog.chosen()->path.empty());
        acceptPath();
        dialog.accept();
        settle();
        QCOMPARE(document().schemaSource().path(), path("stream.xml"));
        QCOMPARE(document().index()->packets, 3000U);
    }

    void noiseGetsNoGuess()
    {
        std::vector<quint32> words(1 << 14);
        QRandomGenerator(1).fillRange(words.data(), qsizetype(words.size()));
        openBare(QByteArray(reinterpret_cast<const char*>(words.data()), qsizetype(4 * words.size())));
        press("Ctrl+Shift+G");
        settle();
        QCOMPARE(find<GuessDialog>().chosen(), nullptr);
        QVERIFY(!find<GuessDialog>().findChild<QPlainTextEdit*>()->toPlainText().isEmpty());
    }
};

QTEST_MAIN(ByHandTest)
#include "ByHandTest.moc"
