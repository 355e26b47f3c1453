#pragma once

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace unspool {

class PacketView;
class StreamStrip;
struct Inspection;

/// The packet view with the strip beside it, and above them a bar that says when not all packets are listed.
class PacketPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::PacketPanel)

public:
    explicit PacketPanel(Inspection& inspection, QWidget* parent = nullptr);

    PacketView& view() const { return *m_view; }
    StreamStrip& strip() const { return *m_strip; }

private:
    void updateBar();

    PacketView* m_view;
    StreamStrip* m_strip;
    QWidget* m_bar;
    QLabel* m_barText;
};

} // namespace unspool
