#include "cli/service_options.h"

#include "text/tr.h"

namespace diglot::cli {

QList<QCommandLineOption> serviceOptions() {
    return {
        {"service",
         Tr::tr(
             "The address of a service with OpenAI's chat protocol. By default, the one in Preferences. Its key is DIGLOT_API_KEY."),
         "URL"},
        {"model", Tr::tr("The service's model. By default, the one in Preferences."), "NAME"},
        {"timeout", Tr::tr("How long to wait for one reply. By default, 120."), "SECONDS"}};
}

Result<Service> chosenService(const QCommandLineParser& given) {
    constexpr int secondsInDay = 86'400;
    Service service = Service::saved();
    if (given.isSet("service"))
        service.address = given.value("service");
    if (given.isSet("model"))
        service.model = given.value("model");
    if (given.isSet("timeout")) {
        const int seconds = given.value("timeout").toInt();
        if (seconds < 1 || seconds > secondsInDay)
            return Failure{{}, Tr::tr("--timeout takes a number of seconds from 1 to %1.").arg(secondsInDay)};
        service.timeout = std::chrono::seconds(seconds);
    }
    const auto endpoint = service.endpoint();
    return endpoint ? Result(service) : endpoint.failure();
}

} // namespace diglot::cli
