#include "features/drafting/service_settings.h"

#include "look/controls.h"
#include "text/tr.h"
#include "workbench/keychain.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace diglot {
namespace {

// The keychain may ask for a password, so it is opened only for a server that is listed here.
constexpr const char* serversWithKeySetting = "service/serversWithKey";

// A key is kept under its server, so that a change of address cannot send it to another.
QString serverOf(const Service& service) {
    return QUrl(service.address.trimmed())
        .adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment)
        .toString();
}

QStringList serversWithKey() {
    return QSettings().value(serversWithKeySetting).toStringList();
}

// Those that no keychain would take.
QHash<QString, QString>& unkeptKeys() {
    static QHash<QString, QString> keys;
    return keys;
}

Result<> keepKey(const QString& server, const QString& key) {
    QStringList servers = serversWithKey();
    const bool wasKept = servers.removeAll(server) > 0;
    const auto kept = key.isEmpty() && !wasKept ? Result<>() : Keychain::current().write(server, key);
    unkeptKeys().insert(server, kept ? QString() : key);
    QSettings().setValue(serversWithKeySetting, kept && !key.isEmpty() ? servers << server : servers);
    if (kept || key.isEmpty())
        return kept;
    return Failure{
        {},
        kept.failure().cause + u' ' +
            Tr::tr(
                "Diglot never writes a key to a file, so it has this one only until it closes. To give it each time, set DIGLOT_API_KEY.")};
}

} // namespace

Result<Service> withItsKey(Service service) {
    const QString server = serverOf(service);
    if (service.key.isEmpty())
        service.key = unkeptKeys().value(server);
    if (!service.key.isEmpty() || !serversWithKey().contains(server))
        return service;
    const auto key = Keychain::current().read(server);
    if (!key)
        return Failure{{},
                       key.failure().cause + u' ' +
                           Tr::tr("Give the key again in the preferences, or set DIGLOT_API_KEY.")};
    service.key = *key;
    return service;
}

ServiceFields::ServiceFields()
    : QGroupBox(Tr::tr("Service for machine drafts")), address_(new QLineEdit(Service::saved().address)),
      model_(new QLineEdit(Service::saved().model)), key_(new QLineEdit),
      forget_(new QPushButton(Tr::tr("Forget Key"))), test_(new QPushButton(Tr::tr("&Test"))),
      outcome_(newNote(Tr::tr("Any that speaks OpenAI's chat protocol. Nothing is sent until you ask."))) {
    for (const auto& [field, name] : {std::pair(address_, Tr::tr("Address")),
                                      std::pair(model_, Tr::tr("Model")), std::pair(key_, Tr::tr("API key"))})
        field->setAccessibleName(name);
    address_->setPlaceholderText("http://localhost:8080/v1");
    setFocusProxy(address_);
    key_->setEchoMode(QLineEdit::Password);
    outcome_->setObjectName("serviceOutcome");
    forget_->setAutoDefault(false);
    test_->setAutoDefault(false);
    auto* form = new QFormLayout(this);
    form->addRow(address_->accessibleName(), address_);
    form->addRow(model_->accessibleName(), model_);
    form->addRow(key_->accessibleName(), newRow({key_, forget_}, 0));
    form->addRow(test_, outcome_);
    connect(address_, &QLineEdit::textChanged, this, [this] {
        forgetsKey_ = false;
        showKeyState();
    });
    connect(forget_, &QPushButton::clicked, this, [this] {
        forgetsKey_ = true;
        key_->setFocus();
        showKeyState();
    });
    connect(test_, &QPushButton::clicked, this, &ServiceFields::test);
    connect(&job_, &ServiceJob::finished, this, [this](const QString& failure) {
        outcome_->setText(failure.isEmpty() ? Tr::tr("The service answers.") : failure);
    });
    showKeyState();
}

Service ServiceFields::typed() const {
    Service service = Service::saved();
    service.address = address_->text().trimmed();
    service.model = model_->text().trimmed();
    if (service.key.isEmpty())
        service.key = key_->text().trimmed();
    return service;
}

void ServiceFields::showKeyState() {
    const QString server = serverOf(typed());
    const bool isGiven = !Service::saved().key.isEmpty();
    const bool isKept = !forgetsKey_ && serversWithKey().contains(server);
    const bool isHeld = !forgetsKey_ && !unkeptKeys().value(server).isEmpty();
    key_->setEnabled(!isGiven);
    key_->setPlaceholderText(isGiven  ? Tr::tr("Taken from DIGLOT_API_KEY")
                             : isKept ? Tr::tr("Kept in the system's keychain")
                             : isHeld ? Tr::tr("Kept until Diglot closes")
                                      : Tr::tr("None, as for most local servers"));
    forget_->setVisible(isKept || isHeld);
}

void ServiceFields::test() {
    if (job_.isRunning())
        return;
    const auto service = forgetsKey_ ? Result(typed()) : withItsKey(typed());
    outcome_->setText(service ? Tr::tr("Sending one short request, with nothing of your pages…")
                              : service.failure().message());
    if (service)
        job_.test(*service);
}

Result<> ServiceFields::save() const {
    const Service service = typed();
    service.save();
    const QString key = key_->text().trimmed();
    return key.isEmpty() && !forgetsKey_ ? Result<>() : keepKey(serverOf(service), key);
}

} // namespace diglot
