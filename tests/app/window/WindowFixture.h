#pragma once

#include "app/shell/Desk.h"
#include "app/window/WindowKeeper.h"
#include "tests/app/document/SampleStream.h"

#include <QMessageBox>
#include <QTemporaryDir>

class QAbstractItemView;

namespace unspool {

class PacketPanel;
class PacketView;

/// A window with settings and files of its own, and what a user does to it. Every model in it is checked by
/// QAbstractItemModelTester all along.
class WindowFixture : public QObject {
protected:
    void begin();
    void end();
    /// Closes the window and makes another, as a second run would.
    void restart(GpuStarter startGpu = {});
    /// The checks visit every item, which takes too long for a million.
    void stopCheckingModels() const;

    MainWindow& window() const { return m_keeper->window(); }
    Document& document() const { return m_keeper->document(); }
    Inspection& inspection() const { return m_keeper->inspection(); }
    PacketPanel& packetPanel() const;
    PacketView& list() const;
    Selection& selection() const { return inspection().selection; }
    QString path(const QString& name) const { return m_folder->filePath(name); }

    /// A widget or a controller.
    template <class Part>
    Part& find() const
    {
        for (QObject* object : window().findChildren<QObject*>()) {
            if (auto* found = dynamic_cast<Part*>(object))
                return *found;
        }
        qFatal("The window has no such part");
    }

    /// Writes schema.xml and stream.bin, opens them and waits.
    void open(const QByteArray& stream, const QByteArray& schema = sample::schema());
    void settle() const;

    void press(const char* keys) const;
    static void type(const QString& text);
    void goTo(const QString& destination) const;
    void clickLine(u64 line, int column) const;
    static void click(QAbstractItemView& view, const QModelIndex& index);
    void clickButton(const QString& text) const;
    /// Presses a button of the question that the next action asks.
    void answer(QMessageBox::StandardButton button);

    u64 selectedPacket() const;
    QString selectedPath() const;
    /// The cells of a line of the packet list that are not hidden, joined by bars.
    QString lineText(u64 line) const;
    /// Of the selected packet, in the elements panel.
    QModelIndex elementIndex(const QString& elementPath, int column) const;
    QString elementText(const QString& elementPath, int column) const;
    QString notices() const;

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<WindowKeeper> m_keeper;
};

} // namespace unspool
