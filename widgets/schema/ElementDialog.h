#pragma once

#include "widgets/bytes/Readings.h"

#include <QCoreApplication>
#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace unspool {

class ErrorLine;

/// Asks for the name and the type of a new element.
class ElementDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(unspool::ElementDialog)

public:
    /// Does what the user asked for, and returns why it cannot be done, or nothing.
    using Make = std::function<QString(const ElementDialog&)>;

    ElementDialog(std::vector<Readout> readings, int picked, Make make, QWidget* parent);

    /// For the first element of a new schema, in bytes.
    void askForPackets(int start, int length);

    QString name() const;
    const Readout& reading() const;
    /// After askForPackets().
    u64 packetStart() const;
    u64 packetLength() const;

    void accept() override;

private:
    std::vector<Readout> m_readings;
    Make m_make;
    QFormLayout* m_form;
    QLineEdit* m_name;
    QComboBox* m_type;
    QSpinBox* m_start = nullptr;
    QSpinBox* m_length = nullptr;
    ErrorLine* m_error;
};

} // namespace unspool
