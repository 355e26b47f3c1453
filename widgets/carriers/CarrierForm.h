#pragma once

#include "decoder/source/Chain.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace unspool {

class ErrorLine;

/// One carrier's keys, with a box for each that the carrier declares.
class CarrierForm : public QWidget {
    Q_OBJECT

public:
    /// `via` may lack keys that are required.
    explicit CarrierForm(const Via& via, QWidget* parent = nullptr);

    const Carrier& carrier() const { return m_carrier; }
    void setKeys(const Via& via);
    /// Emits edited(), or says what is wrong with the keys.
    void apply();
    /// While the user types.
    bool isBusy() const { return m_pause.isActive(); }
    bool isTouched() const { return m_touched; }

signals:
    /// At each pause in typing, if the keys are good.
    void edited(const unspool::Via& via);
    void removeRequested();
    void closeRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeBox(const CarrierKey& key);
    QString text() const;

    const Carrier& m_carrier;
    QList<QWidget*> m_boxes; ///< In the order of the keys.
    QLabel* m_help;
    ErrorLine* m_error;
    QTimer m_pause;
    bool m_touched = false;
};

} // namespace unspool
