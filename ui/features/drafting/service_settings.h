#pragma once

#include "drafting/service_job.h"

#include <QGroupBox>

class QLabel;
class QLineEdit;
class QPushButton;

namespace diglot {

/// The service of the preferences, with the key that was given for its address.
Result<Service> withItsKey(Service service);

/// The part of the preferences that names a service.
class ServiceFields : public QGroupBox {
    Q_OBJECT
public:
    ServiceFields();

    /// It fails if the keychain does not take the key, which then lasts until Diglot closes.
    Result<> save() const;

private:
    Service typed() const;
    void showKeyState();
    void test();

    QLineEdit* address_;
    QLineEdit* model_;
    QLineEdit* key_;
    QPushButton* forget_;
    QPushButton* test_;
    QLabel* outcome_;
    bool forgetsKey_ = false;
    ServiceJob job_;
};

} // namespace diglot
