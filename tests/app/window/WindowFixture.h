#pragma once

#include "app/window/MainWindow.h"
#include "tests/app/document/SampleStream.h"

#include <QMessageBox>
#include <QTemporaryDir>

class QAbstractItemView;

namespace unspool {

class PacketView;

/// A window with settings and files of its own, and what a user does to it. Every model in it is checked by
/// QAbstractItemModelTester all along.
class WindowFixture : public QObject {
protected:
    void begin();
    void end();
    /// Closes the window and makes another, as a second run would.
    void restart();
    /// The checks visit every item, which takes too long for a million.
    void stopCheckingModels() const;

    MainWindow& window() const { return *m_window; }
    PacketView& list() const;
    Selection& selection() const { return m_window->inspection().selection; }
    QString path(const QString& name) const { return m_folder->filePath(name); }

    template <class Widget>
    Widget& find() const
    {
        for (QWidget* widget : m_window->findChildren<QWidget*>()) {
            if (auto* found = dynamic_cast<Widget*>(widget))
                return *found;
        }
        qFatal("The window has no such widget");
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
    std::unique_ptr<MainWindow> m_window;
};

} // namespace unspool
