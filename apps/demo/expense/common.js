function askApprover(property, roles) {
  // Both are looked up, so that a replay with another limit finds either in the history.
  const [manager, director] = ["manager", "director"].map((name) =>
    session.getUserProperty(Context_RuntimeInformation.enactingUser, name),
  );
  const message = {
    subject: `${session.event === "OnExpiry" ? "Reminder: please" : "Please"} approve "${Claim.title}"`,
    text: `${Claim.amount.toFixed(2)} is claimed. Reply with "Approve" or "Reject".`,
  };
  session.ask({ any: [{ user: { manager, director }[property] }, ...roles], message });
}
