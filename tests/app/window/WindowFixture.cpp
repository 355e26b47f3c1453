#include "tests/app/window/WindowFixture.h"

#include "app/window/Application.h"
#include "widgets/common/ListView.h"
#include "widgets/elements/ElementPanel.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/status/NoticeBar.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QHeaderView>
#include <QTest>

namespace unspool {

void WindowFixture::begin()
{
    m_folder = std::make_unique<QTemporaryDir>();
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    qputenv("XDG_CACHE_HOME", path("cache").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("settings"));
    qputenv("LANGUAGE", "en");
    QLocale::setDefault(QLocale(QLocale::English));
    restart();
}

void WindowFixture::end()
{
    m_keeper.reset();
    m_folder.reset();
}

void WindowFixture::restart(GpuStarter startGpu)
{
    if (m_keeper)
        QVERIFY(window().close());
    m_keeper.reset();
    setUpApplication();
    m_keeper = std::make_unique<WindowKeeper>(std::move(startGpu));
    document().setOptions({.backend = Backend::Threads, .threads = 2});
    window().restoreLayout();
    window().resize(1366, 768);
    for (const QAbstractItemView* view : window().findChildren<QAbstractItemView*>()) {
        if (!view->inherits("QListWidget"))
            new QAbstractItemModelTester(view->model(), &window());
    }
    window().show();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
}

void WindowFixture::stopCheckingModels() const
{
    qDeleteAll(window().findChildren<QAbstractItemModelTester*>());
}

PacketPanel& WindowFixture::packetPanel() const
{
    return find<PacketPanel>();
}

PacketView& WindowFixture::list() const
{
    return *window().findChild<PacketView*>();
}

void WindowFixture::open(const QByteArray& stream, const QByteArray& schema)
{
    window().open({sample::write(path("stream.bin"), stream), sample::write(path("schema.xml"), schema)});
    settle();
}

void WindowFixture::settle() const
{
    QApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return !window().isBusy(); }, 120'000));
    QApplication::processEvents();
}

void WindowFixture::press(const char* keys) const
{
    if (!window().isActiveWindow()) {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }
    for (const QString& name : QString(keys).split(',')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(window().focusWidget(), key.key(), key.keyboardModifiers());
    }
    QApplication::processEvents();
}

void WindowFixture::type(const QString& text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void WindowFixture::goTo(const QString& destination) const
{
    press("Ctrl+G");
    type(destination);
    press("Return");
}

void WindowFixture::clickLine(u64 line, int column) const
{
    QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().cellRect(line, column).center());
    list().setFocus();
}

void WindowFixture::click(QAbstractItemView& view, const QModelIndex& index)
{
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    QApplication::processEvents();
}

void WindowFixture::clickButton(const QString& text) const
{
    QApplication::processEvents();
    for (QAbstractButton* button : window().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            QApplication::processEvents();
            return;
        }
    }
    QFAIL(qPrintable("There is no button " + text));
}

void WindowFixture::answer(QMessageBox::StandardButton button)
{
    QTimer::singleShot(0, this, [button] {
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(question != nullptr);
        QTest::mouseClick(question->button(button), Qt::LeftButton);
    });
}

u64 WindowFixture::selectedPacket() const
{
    return selection().packet() ? valueOf(selection().packet()->row().packet) : ~u64{0};
}

QString WindowFixture::selectedPath() const
{
    return selection().packet() ? selection().packet()->path(selection().element()) : QString();
}

QString WindowFixture::lineText(u64 line) const
{
    QStringList cells;
    for (int column = 0; column < list().columns().columnCount(); ++column) {
        if (list().columns().cell(list().lines().at(line), column).isPending)
            settle();
        if (!list().header()->isSectionHidden(column))
            cells << list().columns().cell(list().lines().at(line), column).text;
    }
    return cells.join('|');
}

QModelIndex WindowFixture::elementIndex(const QString& elementPath, int column) const
{
    const auto* model = static_cast<const ElementModel*>(find<ElementPanel>().view().model());
    const auto element = model->packet() ? model->packet()->find(elementPath) : std::nullopt;
    return element ? model->indexOf(*element).siblingAtColumn(column) : QModelIndex();
}

QString WindowFixture::elementText(const QString& elementPath, int column) const
{
    const QModelIndex index = elementIndex(elementPath, column);
    return index.isValid() ? index.data().toString() : "(no such element)";
}

QString WindowFixture::notices() const
{
    return window().findChild<NoticeBar*>("notices")->text();
}

} // namespace unspool
