#pragma once

#include "widgets/plots/PlotSetup.h"

#include <QWidget>

#include <functional>
#include <memory>

class QBoxLayout;

namespace unspool {

class TermEdit;
struct StreamIndex;

/// The settings that a plot's style has, in one row.
class PlotOptions : public QWidget {
    Q_OBJECT

public:
    explicit PlotOptions(PlotSetup::Plot plot);

    void setNames(const std::shared_ptr<const StreamIndex>& index);
    /// These show an entry that is hidden while it is empty.
    void askForKey();
    void askForShade();
    void askForX();

signals:
    void changed(const unspool::PlotSetup::Plot& plot);

private:
    using Plot = PlotSetup::Plot;

    /// A term after its label.
    struct Entry {
        QWidget* row = nullptr;
        TermEdit* edit = nullptr;

        void ask() const;
    };

    void edit(const std::function<void(Plot&)>& change);
    Entry addEntry(const QString& label, QString Plot::*term, const QString& placeholder);
    void addSwitch(const QString& label, bool Plot::*setting);
    void addChoice(const QString& name, const QStringList& titles, int chosen, const std::function<void(int)>& choose);
    void addSpectralOptions();

    Plot m_plot;
    QBoxLayout* m_row;
    Entry m_key;
    Entry m_x;
    Entry m_shade;
    Entry m_quadrature;
};

} // namespace unspool
