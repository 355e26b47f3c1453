#pragma once

#include "decoder/source/Chain.h"

#include <QWidget>

class QCheckBox;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace unspool {

class CarrierForm;

/// A recording's carriers as a chain of buttons, outermost first. Each opens the form for its keys.
class CarrierBar : public QWidget {
    Q_OBJECT

public:
    struct State {
        QString name;      ///< Of the recording.
        QStringList parts; ///< Their paths.
        Chain chain;
        Chain proposal;
        bool isAutomatic = true;
        bool unitFraming = false;
    };

    explicit CarrierBar(QWidget* parent = nullptr);

    void setState(const State& state);
    /// Opens the form for one more carrier, which joins the chain once its keys are good.
    void add(const Carrier& carrier);
    /// The answer to keysWanted(), with no keys where none fit.
    void offerKeys(const Via& via);
    /// Null while it is closed.
    CarrierForm* form() const { return m_form; }

signals:
    void chainEdited(const unspool::Chain& chain);
    void unitFramingChosen(bool chosen);
    void automaticChosen();
    /// For a carrier that is to follow the chain.
    void keysWanted(const unspool::Carrier* carrier);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void updateLinks();
    void openForm(const Via& via, std::size_t position);
    void closeForm();
    void takeEdit(const Via& via);
    void removeEdited();

    State m_state;
    QLabel* m_name;
    QHBoxLayout* m_linkRow;
    QList<QToolButton*> m_links;
    QToolButton* m_proposal;
    QCheckBox* m_unitFraming;
    QToolButton* m_automatic;
    CarrierForm* m_form = nullptr;
    std::size_t m_edited =
        0; ///< The form's place in the chain, or the chain's size for a carrier that is not in it yet.
};

} // namespace unspool
